import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { name } from '../../package.json';

// `npm install --global GIT-URL` builds the package in a clone, by a second npm that inherits --global. That one
// links the clone where the package is about to be unpacked, and the clone is then deleted with the package in it.
// Run after the build, this puts a real folder back.
const { _PACOTE_NO_PREPARE_: cloning, npm_config_global_prefix: prefix = '' } = process.env;
const destination = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);

if (cloning && existsSync(destination) && realpathSync(destination) === realpathSync('.')) {
  unlinkSync(destination);
  mkdirSync(destination);
}

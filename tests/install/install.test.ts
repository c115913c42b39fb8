import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { newProfile, until } from '../browser/harness.ts';
import { scratchFolder } from '../cli/run.ts';

const npm = (...args) => execFileSync('npm', [...args, '--no-audit', '--no-fund'], { stdio: 'pipe' });

const SOURCES = {
  'the packed tarball': () => {
    const folder = scratchFolder();
    npm('pack', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  'the git URL of the last commit': () => `git+${pathToFileURL(process.cwd())}`,
};

test.each(Object.keys(SOURCES))(
  'installed from %s, the command serves the game and works',
  async (source) => {
    const cwd = scratchFolder();
    npm('install', '--global', '--prefix', cwd, SOURCES[source]());
    const command = join(cwd, 'bin/ghostlight');
    const run = (line) => execFileSync(command, line.split(' '), { cwd, encoding: 'utf8' });

    writeFileSync(join(cwd, 'maze.txt'), run('generate --width 28 --height 31'));
    expect(JSON.parse(run('check maze.txt --json'))).toMatchObject({ width: 28, height: 31, ghosts: 4 });
    const { games } = JSON.parse(run('sim --maze maze.txt --record game.json --json'));
    expect([JSON.parse(run('replay game.json --json'))]).toEqual(games);

    const server = spawn(command, ['--port', '0'], { cwd });
    onTestFinished(() => void server.kill());
    const [url] = /http\S+/.exec(await once(server.stdout, 'data'));
    const page = await (await newProfile()).newPage();
    await page.goto(`${url}?play`);
    await until(page, ({ score }) => score > 0);
  },
);

import { DIR_NAMES } from '../../src/maze/direction.ts';

/** A listener that writes down what it hears. `take` gives the lines since the last call. */
export function ear() {
  const lines = [];
  return {
    take: () => lines.splice(0),
    direction: (device, dir, fresh) => lines.push(`${device} ${DIR_NAMES[dir]}${fresh ? '' : ' again'}`),
    action: (action, down) => lines.push(`${action} ${down ? 'down' : 'up'}`),
    button: (device, button) => lines.push(`${device} ${button}`),
    release: (button) => lines.push(`${button} up`),
    repeat: (dir) => lines.push(`repeat ${DIR_NAMES[dir]}`),
    unplugged: (device) => lines.push(`${device} unplugged`),
  };
}

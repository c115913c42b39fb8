import type { BotName } from '../../bots/names.ts';
import type { GameClient } from '../../protocol/client.ts';
import type { Snapshot } from '../../protocol/messages.ts';
import { isOver } from '../../sim/state.ts';
import type { App } from '../app.ts';
import { el, fill, onChange } from '../dom.ts';
import { icon } from '../icons.ts';
import { statusOf } from '../status.ts';
import { helped } from './help.ts';
import type { Part } from './part.ts';
import { timeline } from './timeline.ts';
import { botOptions, button, iconButton } from './widgets.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

const isPlaying = (snapshot: Snapshot): boolean => statusOf(snapshot) === 'running';

function rewindButton(client: GameClient): HTMLElement {
  const hold = iconButton('rewind', 'Rewind', 'Hold this, or the rewind key, to run the game backwards.');
  const byKey = (held: boolean) => (event: KeyboardEvent) => {
    if ([' ', 'Enter'].includes(event.key) && !event.repeat) client.rewind(held);
  };
  hold.onpointerdown = ({ pointerId }) => {
    hold.setPointerCapture(pointerId);
    client.rewind(true);
  };
  hold.onlostpointercapture = hold.onblur = () => client.rewind(false);
  hold.onkeydown = byKey(true);
  hold.onkeyup = byKey(false);
  // A long press on a phone would open a menu.
  hold.oncontextmenu = (event) => event.preventDefault();
  return hold;
}

/** The game's speed again, where it is wanted most: a slider from 0.1 to 8 has little room for slow motion. */
function speedMenu(client: GameClient): HTMLElement {
  const onchange = (): void => client.tune({ 'game.speed': Number(menu.value) });
  const menu = el('select', { className: 'speed', 'aria-label': 'Playback speed', onchange });
  const show = onChange((speed: number) => {
    const speeds = [...new Set([...SPEEDS, speed])].sort((one, other) => one - other);
    fill(menu, ...speeds.map((each) => new Option(`${each}×`, `${each}`, false, each === speed)));
  });
  client.on('tuning', (tuning) => show(tuning['game.speed']));
  show(client.tuning['game.speed']);
  return helped('Slow motion or fast forward. Every tick stays the same.', menu);
}

/** Play, pause, rewind, the timeline, and who steers. */
export function transport(app: App): Required<Part> {
  const { client } = app;

  function playOrPause(): void {
    const { watching, piloted, tick, lastTick } = client.snapshot;
    if (watching && tick === lastTick) client.seek(0);
    if (isPlaying(client.snapshot)) client.pause();
    else client.resume(!watching && !piloted);
  }

  function takeOver(): void {
    client.pause();
    client.setPilot(null);
    client.takeOver();
    client.resume();
  }

  const play = iconButton('pause', 'Pause', 'Pauses, or plays on from this moment.', playOrPause);
  const step = iconButton('step', 'One tick', 'Pauses, and moves the game on by one tick.', client.step);
  const time = timeline(client);
  const onchange = (): void => client.setPilot((pilot.value || null) as BotName | null);
  const pilot = el(
    'select',
    { 'aria-label': 'Who steers', onchange },
    new Option('You steer', ''),
    ...botOptions(),
  );
  helped('Autopilot: hands Pac-Man to a bot. Steer at any time to take him back.', pilot);
  const take = button('Take over', 'Leaves the replay here, and lets you play on.', takeOver);
  take.classList.add('primary', 'take-over');

  const showPlaying = onChange((playing: boolean) => {
    play.ariaLabel = playing ? 'Pause' : 'Play';
    play.classList.toggle('primary', !playing);
    fill(play, icon(playing ? 'pause' : 'play'));
  });
  const showPilot = onChange((name: string) => Object.assign(pilot, { value: name }));

  return {
    element: el(
      'div',
      { className: 'transport' },
      rewindButton(client),
      play,
      step,
      time.element,
      speedMenu(client),
      pilot,
      take,
    ),
    update(snapshot): void {
      const { watching } = snapshot;
      const over = isOver(snapshot);
      time.update(snapshot);
      showPlaying(isPlaying(snapshot));
      play.disabled = over && !watching;
      showPilot(client.pilot ?? '');
      step.disabled = take.disabled = over;
      pilot.disabled = !app.inGame;
      pilot.hidden = watching;
      take.hidden = !watching;
    },
  };
}

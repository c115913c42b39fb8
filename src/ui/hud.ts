import type { Snapshot } from '../protocol/messages.ts';
import type { Rules } from '../sim/rules.ts';
import { seconds, TICKS_PER_SECOND } from '../sim/units.ts';
import type { Cabinet } from './cabinet.ts';
import { reserve } from './docks.ts';
import { type Child, el, fill, onChange } from './dom.ts';
import { fruitIcon } from './fruit-icons.ts';
import { type IconName, icon } from './icons.ts';
import { lettering } from './lettering.ts';
import { announce } from './notices.ts';
import { describeSeat, type Seats, takenSeats } from './seats.ts';

const FRUIT_SHOWN = 3;
const ENDING_TICKS = seconds(2);
const BAR_STEPS = 50;

/** An element, and a function that fills it anew whenever it is given another value. */
function part<T>(className: string, draw: (value: T) => Child[]): [HTMLElement, (value: T) => void] {
  const element = el('div', { className });
  return [element, onChange((value) => fill(element, ...draw(value)))];
}

const caption = (text: string): HTMLElement => el('span', { className: 'caption' }, text);

const figure = (label: string, className: string): [HTMLElement, (value: number) => void] =>
  part(`stack ${className}`, (value: number) => [caption(label), lettering(String(value))]);

function timer(label: string, name: IconName): [HTMLElement, (left: number, whole: number) => void] {
  const bar = el('span', { className: 'bar' });
  const [count, showCount] = part('count', (count: number) => [`${count} s`]);
  const element = el('div', { role: 'timer', className: name }, icon(name), caption(label), count, bar);
  const showSteps = onChange((steps: number) => {
    element.hidden = steps === 0;
    bar.style.setProperty('--left', `${(100 * steps) / BAR_STEPS}%`);
  });
  const showEnding = onChange((ending: boolean) => element.classList.toggle('ending', ending));
  return [
    element,
    (left, whole) => {
      showSteps(left && Math.ceil((BAR_STEPS * left) / Math.max(left, whole)));
      showCount(Math.ceil(left / TICKS_PER_SECOND));
      showEnding(left <= ENDING_TICKS);
    },
  ];
}

/** The fruit of the last few levels, as along the foot of the arcade's screen. */
function fruitOf({ fruit, levels }: Rules, level: number): Child[] {
  const count = fruit.afterDots.length === 0 ? 0 : Math.min(level, FRUIT_SHOWN);
  const rowAt = (index: number): number => Math.min(level - count + index, levels.length - 1);
  const icons = Array.from({ length: count }, (_, index) => fruitIcon(levels[rowAt(index)].fruit));
  return count === 0 ? [] : [caption('Fruit'), el('div', { className: 'row' }, ...icons)];
}

function livesOf(lives: number): Child[] {
  const icons = Array.from({ length: lives }, () => icon('pacman'));
  return [caption('Lives'), el('div', { className: 'row', role: 'img', 'aria-label': `${lives}` }, ...icons)];
}

function signOf({ countdown, paused, phase }: Snapshot): string {
  if (countdown > 0) return String(countdown);
  if (paused) return 'Paused';
  return phase === 'ready' ? 'Ready!' : '';
}

/** A computer in Pac-Man's seat is part of the game when people have the others. */
function standingOf({ client: { snapshot }, records, isTryOut }: Cabinet, hasSeats: boolean): string {
  if (snapshot.watching) return 'Replay';
  if (isTryOut) return 'Try-out';
  if (snapshot.piloted && !hasSeats) return 'Autopilot';
  return records.ranked || snapshot.piloted ? '' : 'Not ranked';
}

export function showHud(cabinet: Cabinet): void {
  const { client, settings, records } = cabinet;
  const rosterOf = (seats: Seats): Child[] =>
    takenSeats(seats).map((seat) => {
      const { label, colour } = describeSeat(seat, client.board.rules, settings.value.colourBlind);
      const mark = el('span', { role: 'img', 'aria-label': label, style: `color: ${colour}` });
      mark.append(icon(seat === 'pacman' ? 'pacman' : 'ghost'));
      return el('div', {}, mark, seats[seat]);
    });
  const [score, showScore] = figure('Score', 'score');
  const [best, showBest] = figure('Best', 'best');
  const [level, showLevel] = figure('Level', 'level');
  const [dots, showDots] = figure('Dots', 'level');
  const [lives, showLives] = part('stack lives', livesOf);
  const [power, showPower] = timer('Power', 'power');
  const [shield, showShield] = timer('Shield', 'shield');
  const [standing, showStanding] = part('standing', (text: string) => [text]);
  const [sign, showSign] = part('sign', (text: string) => [text && lettering(text)]);
  const fruit = el('div', { className: 'stack fruit' });
  const [roster, showRoster] = part('roster', rosterOf);
  const timers = el('div', { className: 'timers' }, power, shield);
  const hud = el('section', { id: 'hud', 'aria-label': 'Game status' });
  fill(hud, score, best, level, dots, lives, fruit, roster, standing, timers, sign);
  document.getElementById('stage')?.after(hud);
  reserve(hud);

  const showRound = onChange((_cut: number) => {
    const { snapshot, board } = client;
    const { lives, phase } = snapshot;
    // With one board to clear, the dots say more than the level.
    level.hidden = board.rules.boards === 1;
    dots.hidden = !level.hidden;
    fill(fruit, ...fruitOf(board.rules, snapshot.level));
    if (phase === 'ready') announce(`Level ${snapshot.level}. ${lives} ${lives === 1 ? 'life' : 'lives'}.`);
  });
  client.on('event', ({ kind }) => kind === 'extraLife' && cabinet.inGame && announce('Extra life.'));
  settings.watch(() => fill(roster, ...rosterOf(cabinet.seats)));

  cabinet.onFrame((game) => {
    if (!cabinet.inGame) return;
    showRound(game.cut);
    showScore(game.score);
    showBest(Math.max(records.best, records.ranked ? game.score : 0));
    if (level.hidden) showDots(game.dotsLeft);
    else showLevel(game.level);
    showLives(game.lives);
    showPower(game.frightTicksLeft, game.frightTicks);
    showShield(game.shieldTicksLeft, client.board.rules.shieldTicks);
    showRoster(cabinet.seats);
    showStanding(standingOf(cabinet, roster.hasChildNodes()));
    showSign(signOf(game));
  });
}

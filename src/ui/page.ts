import type { Address } from './address.ts';
import type { Controls } from './controls.ts';
import type { Menus } from './menus.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store.ts';

/** The parts that work from the first moment, before the scene and the worker have loaded. */
export interface Page {
  address: Address;
  store: Store;
  settings: Settings;
  menus: Menus;
  controls: Controls;
}

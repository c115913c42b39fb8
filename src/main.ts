import { readAddress } from './ui/address.ts';
import { boot } from './ui/boot.ts';
import { Controls } from './ui/controls.ts';
import { Menus } from './ui/menus.ts';
import { notify } from './ui/notices.ts';
import { Settings } from './ui/settings.ts';
import { Store } from './ui/store.ts';

const address = readAddress(location.search, notify);
const store = new Store(() => localStorage, notify);
const settings = new Settings(store, address.preferences);
const menus = new Menus();

boot({ address, store, settings, menus, controls: new Controls(menus, settings) });

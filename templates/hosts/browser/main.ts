/** Starts the phone build. */

import type { Gameplay, Shell } from '../../runtime/shell/shell';
import type { GamePackage } from '../canvas/package';
import { mount } from './mount';
import { loadResource } from './resources';

declare global {
  interface Window {
    /** The running game, for the console and for tests. */
    gspc?: Shell;
  }
}

export function start(gameplay: Gameplay): void {
  const root = document.getElementById('gspc-game');
  if (!root) throw new Error('this page has no element with the id gspc-game');
  loadResource('package', async (game) => {
    window.gspc = await mount(root, game as GamePackage, gameplay);
  });
}

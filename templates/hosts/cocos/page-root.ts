import { _decorator, Component, type EventTouch, type Node } from 'cc';
import type { Rect } from '../../runtime/contract/painter';
import type { Box } from '../../runtime/ui/scene';
import { BoxView, childNamed, type Showing } from './box-view';
import { type Stage, setActive } from './nodes';

const { ccclass } = _decorator;

/** Gives a page its background in the editor. In play the camera clears to that colour, which costs less. */
const BACKDROP = 'Backdrop';

/** What every page's component does: it shows the page's boxes, and passes the clicks of its buttons on. */
@ccclass('PageRoot')
export class PageRoot extends Component {
  /** Called with the key of the box that was clicked. */
  activate: (key: string) => void = () => {};
  /** The box that each Button's node last showed. */
  readonly buttons = new Map<Node, Box>();
  private root: BoxView | null = null;

  show(root: Box, screen: Rect, stage: Stage, board: Showing['board']): void {
    this.root ??= new BoxView(childNamed(this.node, root.widget.name), root.widget);
    this.root.show(root, screen, { stage, buttons: this.buttons, board });
  }

  protected override onLoad(): void {
    const backdrop = this.node.getChildByName(BACKDROP);
    if (backdrop) setActive(backdrop, false);
  }

  protected click(event: EventTouch): void {
    const box = this.buttons.get(event.currentTarget);
    if (box) this.activate(box.key);
  }
}

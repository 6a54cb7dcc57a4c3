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
  private root: BoxView | null = null;
  private readonly buttonKeys = new Map<Node, string>();

  show(root: Box, screen: Rect, stage: Stage, board: Showing['board']): void {
    this.root ??= new BoxView(childNamed(this.node, root.widget.name), root.widget);
    this.root.show(root, screen, { stage, buttonKeys: this.buttonKeys, board });
  }

  protected override onLoad(): void {
    const backdrop = this.node.getChildByName(BACKDROP);
    if (backdrop) setActive(backdrop, false);
  }

  protected click(event: EventTouch): void {
    const key = this.buttonKeys.get(event.currentTarget);
    if (key !== undefined) this.activate(key);
  }
}

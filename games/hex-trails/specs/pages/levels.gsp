id: page.levels
type: page
title: Level list
refines: ui.dialog
resolution: L4
context: |
  Every level is open. It shows one chapter at a time, starting at the level being played. The card hangs from the top
  of the screen, so the tabs stay under the finger however long each campaign is.
bind:
  label: levels.title
  anchor: top
  when: [{if: [screen.landscape, screen.short], width: size.dialogWide}]
  children:
    - {use: ui.dialog.header, text: levels.title}
    - use: ui.dialog.body
      # The side margins are the children's own, so that the grid's thumb has one to run in.
      padding: [space.2, 0, space.4, 0]
      when: [{if: screen.short, gap: space.2, padding: [space.1, 0, space.3, 0]}]
      children:
        - kind: row
          name: campaigns
          padding: [0, space.3]
          gap: 6
          visible: browse.manyCampaigns
          each: campaigns
          item: ui.levels.campaign
        - kind: grid
          name: grid
          scroll: true
          padding: [0, space.3]
          cellWidth: size.levelTile
          gap: 6
          minHeight: size.levelTile
          each: levels
          item: ui.levels.level
        - kind: column
          name: footer
          padding: [0, space.3]
          gap: space.2
          when: [{if: [screen.landscape, screen.short], axis: row, gap: space.3}]
          children: [ui.levels.chapters, ui.levels.progress]
---
id: ui.levels.campaign
type: ui
title: Campaign tab
resolution: L4
bind:
  kind: button
  axis: column
  align: center
  gap: 0
  width: size.touch
  grow: 1
  padding: [space.1, 0]
  action: browse.campaign
  checked: item.selected
  radius: radius.button
  border: border.button
  borderColor: color.button.border
  fill: color.secondary
  when: [{if: item.selected, fill: color.primary, color: color.onPrimary}]
  children:
    - {kind: label, name: title, text: levels.campaign, weight: bold}
    - {kind: label, name: count, text: levels.campaignCount, fontSize: font.caption}
---
id: ui.levels.level
type: ui
title: Level tile
resolution: L4
context: A finished level has a tick as well as a colour, and the one being played has a bar.
bind:
  kind: button
  axis: stack
  height: size.levelTile
  padding: [space.1, 0]
  label: levels.spoken
  action: level.select
  checked: item.current
  radius: radius.control
  border: border.button
  borderColor: color.button.border
  fill: color.level.fill
  color: color.level.text
  when:
    - {if: item.done, fill: color.level.done, color: color.level.onDone}
    - {if: item.current, fill: color.level.current, color: color.level.onCurrent}
  children:
    - {kind: label, name: number, text: levels.number, fontSize: font.button, weight: bold}
    - {kind: image, name: tick, sprite: icons/check, size: 11, anchor: bottom, visible: item.done}
    - kind: stack
      name: bar
      width: 16
      height: 3
      anchor: bottom
      radius: radius.round
      fill: color.level.onCurrent
      visible: [item.current, not item.done]
---
id: ui.levels.chapters
type: ui
title: Chapter bar
resolution: L4
bind:
  kind: row
  gap: space.2
  visible: browse.manyChapters
  when: [{if: [screen.landscape, screen.short], width: 250}]
  children:
    - use: ui.levels.button
      name: previousChapter
      icon: icons/previous
      label: levels.previous
      action: browse.previousChapter
      enabled: browse.hasPrevious
      key: [ArrowLeft, PageUp]
    - {use: ui.levels.button, name: chapter, grow: 1, text: levels.chapter, open: page.chapters, key: C}
    - use: ui.levels.button
      name: nextChapter
      icon: icons/next
      label: levels.next
      action: browse.nextChapter
      enabled: browse.hasNext
      key: [ArrowRight, PageDown]
---
id: ui.levels.progress
type: ui
title: Progress in the campaign
resolution: L4
bind:
  kind: row
  gap: space.4
  when: [{if: [screen.landscape, screen.short], grow: 1}]
  children:
    - kind: column
      grow: 1
      gap: space.1
      padding: [0, 0, 0, space.1]
      children:
        - {kind: label, name: done, text: levels.progress, textAlign: start, color: color.textSecondary}
        - {use: ui.meter, props: {share: browse.share}}
    - {use: ui.levels.button, name: jump, icon: icons/keypad, text: levels.jump, open: page.jump, key: J}
---
id: ui.levels.button
type: style
refines: ui.button.secondary
resolution: L4
bind: {minHeight: size.touch}
---
id: ui.meter
type: style
title: Meter
resolution: L4
context: It only repeats a number or a tick that stands beside it. The field `share` fills it, in the colour `bar`.
bind:
  kind: row
  height: 6
  radius: radius.round
  fill: color.meter.track
  decorative: true
  props: {bar: color.meter.fill}
  children: [{kind: stack, name: filled, height: 6, fraction: $share, radius: radius.round, fill: $bar}]

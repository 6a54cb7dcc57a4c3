id: page.levels
type: page
title: Level list
refines: ui.dialog
resolution: L4
context: Every level is open. A finished one shows its best stars, which is the reason to come back to it.
bind:
  label: levels.title
  when: [{if: [screen.landscape, screen.short], width: size.dialogWide}]
  children:
    - {use: ui.dialog.header, text: levels.title}
    - use: ui.dialog.body
      # The side margins are the children's own, so that the grid's thumb has one to run in.
      padding: [space.2, 0, space.4, 0]
      when: [{if: [screen.landscape, screen.short], gap: space.1, padding: [space.1, 0, space.2, 0]}]
      children:
        - kind: grid
          name: campaigns
          padding: [0, space.4]
          columns: 2
          gap: space.2
          visible: browse.manyCampaigns
          each: campaigns
          item: ui.levels.campaign
        - kind: grid
          name: grid
          scroll: true
          padding: [0, space.4]
          columns: 5
          gap: space.2
          minHeight: 104
          when:
            - {if: screen.narrow, gap: space.1}
            - {if: [screen.landscape, screen.short], columns: 10, gap: space.1, minHeight: 56}
          each: levels
          item: ui.levels.level
        - {use: ui.levels.chapters, padding: [0, space.4]}
---
id: ui.levels.campaign
type: ui
title: Campaign tab
resolution: L4
bind:
  kind: button
  text: levels.campaign
  action: browse.campaign
  checked: item.selected
  radius: radius.button
  border: border.button
  borderColor: color.button.border
  fill: color.secondary
  fontSize: font.button
  weight: bold
  when: [{if: item.selected, fill: color.primary, color: color.onPrimary}]
---
id: ui.levels.level
type: ui
title: Level tile
resolution: L4
bind:
  kind: button
  axis: column
  justify: center
  gap: 0
  height: 56
  padding: 0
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
    - kind: row
      name: earned
      justify: center
      gap: 2
      visible: item.done
      children:
        - {kind: image, sprite: ui/star, size: 12}
        - {kind: label, name: stars, text: levels.stars, fontSize: font.caption, weight: bold}
---
id: ui.levels.chapters
type: ui
resolution: L4
bind:
  kind: row
  justify: between
  children:
    - use: ui.button.secondary
      name: previousChapter
      icon: icons/previous
      label: levels.previous
      action: browse.previousChapter
      enabled: browse.hasPrevious
    - kind: column
      children:
        - {kind: label, name: chapter, text: levels.chapter, weight: bold}
        - {kind: label, name: progress, text: levels.progress, fontSize: font.label, color: color.textSecondary}
    - use: ui.button.secondary
      name: nextChapter
      icon: icons/next
      label: levels.next
      action: browse.nextChapter
      enabled: browse.hasNext

id: page.won
type: page
title: Win
refines: ui.dialog
resolution: L4
bind:
  label: won.title
  dismissible: false
  when: [{if: screen.short, padding: [space.2, space.4], gap: space.1}]
  children:
    - kind: row
      justify: center
      enter: {effect: pop, duration: motion.star}
      children:
        - {use: ui.star, name: star1, visible: result.star1}
        - {use: ui.star, name: star2, visible: result.star2}
        - {use: ui.star, name: star3, visible: result.star3}
    - {use: ui.title, name: title, text: won.title}
    - {kind: label, name: detail, text: won.detail}
    - {use: ui.button.primary, name: next, text: won.next, action: level.next, visible: level.hasNext}
    - kind: grid
      columns: 2
      gap: space.3
      children:
        - {use: ui.button, name: replay, text: won.replay, action: level.restart}
        - {use: ui.button, name: levels, text: levels.title, open: page.levels}
---
id: ui.star
type: style
resolution: L4
bind: {kind: image, sprite: ui/star, size: size.star, color: color.star.on, decorative: true}
---
id: page.levels
type: page
title: Level list
refines: ui.dialog
resolution: L4
bind:
  label: levels.title
  when: [{if: screen.short, padding: [space.2, space.4], gap: space.1}]
  children:
    - {use: ui.dialog.header, text: levels.title}
    - kind: grid
      name: campaigns
      visible: browse.manyCampaigns
      cellWidth: 112
      gap: space.2
      each: campaigns
      item: ui.campaign
    - {kind: grid, name: grid, scroll: true, columns: 5, gap: space.2, each: levels, item: ui.level}
    - kind: row
      justify: between
      visible: browse.manyChapters
      children:
        - {use: ui.button, text: levels.previous, action: browse.previousChapter, enabled: browse.hasPrevious}
        - {use: ui.button, text: levels.next, action: browse.nextChapter, enabled: browse.hasNext}
---
id: ui.campaign
type: ui
refines: ui.button
resolution: L4
bind:
  text: levels.campaign
  action: browse.campaign
  checked: item.selected
  when: [{if: item.selected, fill: color.primary, color: color.onPrimary}]
---
id: ui.level
type: ui
refines: ui.button
resolution: L4
bind:
  text: levels.number
  action: level.select
  checked: item.current
  padding: 0
  when:
    - {if: item.done, fill: color.level.done, color: color.level.onDone}
    - {if: item.current, fill: color.level.current, color: color.level.onCurrent}
---
id: page.settings
type: page
title: Settings
refines: ui.dialog
resolution: L4
bind:
  label: settings.title
  scroll: true
  when: [{if: screen.short, padding: [space.2, space.4], gap: space.1}]
  children:
    - {use: ui.dialog.header, text: settings.title}
    - use: ui.button
      name: language
      text: settings.language
      action: settings.nextLanguage
      visible: settings.manyLanguages
    - {kind: toggle, text: settings.sound, checked: settings.sound, action: settings.toggleSound}
    - {kind: toggle, text: settings.vibration, checked: settings.vibration, action: settings.toggleVibration}
    - kind: toggle
      text: settings.reducedMotion
      checked: settings.reducedMotion
      action: settings.toggleReducedMotion

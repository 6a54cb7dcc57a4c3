id: ui.button
type: style
resolution: L4
context: The other buttons refine this one, so a change here reaches them all.
bind:
  kind: button
  minHeight: size.touch
  padding: [space.2, space.3]
  radius: radius.button
  fill: color.secondary
  color: color.textPrimary
  fontSize: font.button
  weight: bold
---
id: ui.button.primary
type: style
refines: ui.button
resolution: L4
context: Each direction decides which of these edges and shadows show.
bind:
  fill: color.primary
  color: color.onPrimary
  border: border.button
  borderColor: color.button.border
  shadow: color.button.shadow
  shadowOffset: shadow.button
  softShadow: color.button.softShadow
  elevation: elevation.button
  sheen: color.button.sheen
  shade: color.button.shade
---
id: ui.button.tool
type: style
refines: ui.button
resolution: L4
bind:
  fill: color.nav.fill
  color: color.nav.icon
  fontSize: font.body
  gap: space.1
  border: border.nav
  borderColor: color.nav.border
  shadow: color.nav.shadow
  shadowOffset: shadow.nav
  softShadow: color.nav.softShadow
  elevation: elevation.nav
  when:
    - {if: screen.narrow, padding: space.2}
    - {if: [screen.landscape, screen.short], axis: column, align: center, padding: [space.2, space.1]}
---
id: ui.button.icon
type: style
refines: ui.button.tool
resolution: L4
context: It shows no word, so it needs a `label` for screen readers.
bind: {size: size.touch, padding: 0, when: [{if: screen.narrow, padding: 0}, {if: screen.short, padding: 0}]}
---
id: ui.dialog
type: style
resolution: L4
bind:
  kind: dialog
  padding: space.4
  gap: space.3
  fontSize: font.button
  border: border.dialog
  borderColor: color.dialog.border
  shadow: color.dialog.shadow
  shadowOffset: shadow.dialog
  softShadow: color.dialog.softShadow
  elevation: elevation.dialog
---
id: ui.title
type: style
resolution: L4
bind: {kind: label, fontSize: font.title, weight: bold}
---
id: ui.dialog.header
type: ui
resolution: L4
context: The `text` that it is used with, and a button that closes the dialog.
bind:
  kind: row
  children:
    - {use: ui.title, name: title, grow: 1, textAlign: start}
    - kind: button
      name: close
      size: size.touch
      label: dialog.close
      action: page.close
      children: [{kind: image, sprite: icons/close}]

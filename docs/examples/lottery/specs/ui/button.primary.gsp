id: ui.button.primary
type: ui
resolution: L3
context: A pill at least 48 points tall, which sinks by 2 points while pressed. A page has only one.
with: [style.festival]

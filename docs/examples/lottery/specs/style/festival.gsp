id: style.festival
type: style
resolution: L1
context: A temple fair at dusk, in lantern red and warm gold.

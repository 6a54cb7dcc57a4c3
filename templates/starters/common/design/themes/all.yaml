# Your skin. Take the "# " off a line, change its colour and save; "gspc dev" shows it at once.
# A colour that would leave something hard to see is refused, with changes that would do.
#
# Levels wear the themes lagoon, apricot, lavender and rose as they get harder, and players can choose midnight. This
# file holds for all five; copy it to one of those names for that theme alone. The design pages list every token.

color:
  $type: color
  # Take these three together, since midnight would otherwise keep its light text.
  # background: {$value: "#A8BECF"}
  # ink: {$value: "#273B50"} # text on the background
  # focus: {$value: "#3F327A"} # the keyboard's ring

  # The light over the background, from above and from below. A dark background needs it this faint.
  # scene: {sheen: {$value: "#FFFFFF1F"}, shade: {$value: "#5C8FD61F"}}

  # board: {$value: "#F2EEE5"} # under the pieces
  # utility: {$value: "#52697E"} # the round buttons
  # primary: {$value: "#6652B8"} # main buttons, switches and the current level

# The pieces. Each theme starts with a few of the twelve: lagoon with 0, 4, 2 and 1.
pigment:
  $type: color
  # 0: {face: {$value: "#2392FD"}}
  # 1: {face: {$value: "#FC3E80"}}
  # 2: {face: {$value: "#FDBC28"}}
  # 3: {face: {$value: "#874FFD"}}
  # 4: {face: {$value: "#008B83"}}
  # 5: {face: {$value: "#EF704F"}}
  # 6: {face: {$value: "#91C95B"}}
  # 7: {face: {$value: "#5267CF"}}
  # 8: {face: {$value: "#C83F66"}}
  # 9: {face: {$value: "#F5AA83"}}
  # 10: {face: {$value: "#58C9D5"}}
  # 11: {face: {$value: "#AE64C7"}}

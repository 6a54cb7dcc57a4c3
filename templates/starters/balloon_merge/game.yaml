# yaml-language-server: $schema=.gspc/schemas/game.schema.json
#
# Run "gspc dev" in this folder, and save any file to see the change.
#   design/              colours, sizes and timings; start with themes/all.yaml
#   strings/             every word that players read
#   specs/               the pages, and the sounds and motions that answer a move
#   rules.pgs.json       the rules' numbers, with the cases that "gspc test" runs
#   plays/               scripts that "gspc test" plays on the built game
#   assets/              icons and sounds

version: 1
id: balloons # names the output folder and the players' saves, so keep it once you ship
title: game.title # a key in strings/
entry: page.play # the page to start on, in specs/
gameplay: balloon_merge # it is endless, so there are no campaigns or levels
languages: [zh-CN, en] # the first is the default

# yaml-language-server: $schema=.gspc/schemas/game.schema.json
#
# Run "gspc dev" in this folder, and save any file to see the change.
#   design/              colours, sizes and timings; start with themes/all.yaml
#   strings/             every word that players read
#   specs/               the pages, and the sounds and motions that answer a move
#   rules.pgs.json       the rules' numbers, with the cases that "gspc test" runs
#   levels/              every build solves them all
#   plays/               scripts that "gspc test" plays on the built game
#   gameplay/            your rules, view and tools, in TypeScript

version: 1
id: blank # names the output folder and the players' saves, so keep it once you ship
title: game.name
entry: page.play # the page to start on, in specs/

# languages: [zh-CN, en]   # with a file in strings/ for each

# The id in gameplay/gameplay.yaml.
gameplay: blank

# New players start in the first campaign.
campaigns:
  - id: main
    title: campaign.main
    levels: levels

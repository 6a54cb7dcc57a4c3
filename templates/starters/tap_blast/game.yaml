# yaml-language-server: $schema=.gspc/schemas/game.schema.json
#
# Run "gspc dev" in this folder, and save any file to see the change.
#   design/              colours, sizes and timings; start with themes/all.yaml
#   strings/             every word that players read
#   specs/               the pages, and the sounds and motions that answer a move
#   rules.pgs.json       the rules' numbers, with the cases that "gspc test" runs
#   levels/, plans/      levels, written out or generated; every build solves them all
#   plays/               scripts that "gspc test" plays on the built game

version: 1
id: tap-blast # names the output folder and the players' saves, so keep it once you ship
title: game.name # a key in strings/
entry: page.play # the page to start on, in specs/
gameplay: tap_blast
languages: [zh-CN, en] # the first is the default

# New players start in the first campaign.
campaigns:
  - id: journey
    title: campaign.journey
    levels: levels/journey.csv # a row for each level; Excel opens it
    gates:
      greedyWinRate: {min: 0.4} # a level that a simple bot wins less often fails the build
  - id: encore
    title: campaign.encore
    levels: levels/encore
    plan: plans/encore.yaml # raise its count, and run "gspc levels generate"

version: 1
name: 路标
progression: spread

themes:
  lagoon: {name: 晨雾, label: 轻松, anchors: [0, 2, 5, 3, 1, 8, 6]}
  apricot: {name: 杏仁, label: 进阶, anchors: [1, 0, 2, 6, 3, 9, 7]}
  lavender: {name: 苔原, label: 烧脑, anchors: [3, 6, 1, 0, 4, 10, 2]}
  rose: {name: 暮砂, label: 挑战, anchors: [6, 0, 3, 5, 2, 11, 8]}
  midnight: {name: 夜航, label: 每周挑战, anchors: [2, 5, 0, 6, 1, 9, 3]}

art:
  margin: 0.22
  tray:
    - {shape: tile, grow: &rim {radii: 0.07, min: 1.7}, at: [0, 0.12], fill: color.art.base,
       when: &round {tile: [hexagon, circle]}}
    - {shape: tile, grow: *rim, fill: color.art.rim, when: *round}
    - {shape: tile, size: 1.23, round: 0.44, at: [0, 0.12], fill: color.art.base, when: &square {tile: [square]}}
    - {shape: tile, size: 1.23, round: 0.44, fill: color.art.rim, when: *square}
    - {shape: tile, size: 1.15, round: 0.39, fill: color.board, when: *square}
  cell:
    - {shape: tile, grow: {radii: 0, min: 0.2}, fill: color.board, when: *round}
    - {shape: tile, stroke: color.boardGrid, width: {radii: 0.02, min: 0.6}, when: *round}
    - {shape: tile, size: 0.86, round: 0.24, fill: {from: color.board, to: color.boardGrid, by: 0.3}, when: *square}
  track:
    inset: {radii: 0.18, min: 3, max: 11}
    line:
      - {stroke: color.trackHalo, width: {radii: 0.3, min: 5, max: 18}}
      - {stroke: color.track, width: {radii: 0.105, min: 2.5, max: 7}, role: track}
  route:
    open:
      line:
        - {stroke: color.art.openHalo, width: &halo {radii: 0.315, min: 5.25, max: 18.9}}
        - {stroke: color.art.open, width: &rail {radii: 0.158, min: 3.75, max: 10.5}}
      end:
        - {shape: circle, size: 0.17, fill: color.art.light, stroke: color.art.open, width: 0.09}
    blocked:
      line:
        - {stroke: color.art.blockedHalo, width: *halo}
        - {stroke: color.art.blocked, width: *rail}
      end:
        - {shape: line, points: [[-0.17, -0.17], [0.17, 0.17]], mirror: true, stroke: color.art.blocked, width: 0.12}
  piece:
    - {shape: tile, size: 0.9, round: 0.24, fill: face, stroke: color.art.edge, width: {radii: 0.05, min: 1.5},
       role: piece}
    - {shape: arrow, size: 0.594, fill: mark, role: mark}
    - {shape: symbol, size: 0.45, fill: mark, role: mark}
  hint:
    - {shape: tile, size: 1.1, round: 0.26, fill: {from: color.art.hint, to: color.board, by: 0.7},
       stroke: color.art.hint, width: {radii: 0.1, min: 2.5}, when: {tile: [hexagon, circle]}}
    - {shape: tile, size: 1.08, round: 0.12, fill: color.art.hint, when: {tile: [square]}}
  queued:
    - {shape: tile, size: 1.04, round: 0.26, stroke: color.art.open, width: {radii: 0.05, min: 1.5}}
  # A no-entry sign.
  impact:
    - {shape: circle, size: 0.34, fill: color.art.blocked, stroke: color.art.light, width: 0.06}
    - {shape: line, points: [[-0.17, 0], [0.17, 0]], stroke: color.art.light, width: 0.1}
  effects:
    vanish:
      effect: shatter
      count: 6
      reach: 1.3
      fragment:
        - {shape: line, points: [[-0.09, -0.19], [0.1, 0], [-0.09, 0.19]], stroke: face, width: 0.13}
    entrance: {effect: wave, spread: 0.55}
    celebrate: {effect: ripple, swell: 0, glow: [{shape: tile, size: 0.97, fill: color.art.openHalo}]}

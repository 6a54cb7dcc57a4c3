version: 1
name: 马卡龙
progression: spread

themes:
  lagoon: {name: 奶油, label: 轻松, anchors: [0, 5, 3, 2, 6, 1, 4]}
  apricot: {name: 蜜桃, label: 进阶, anchors: [1, 9, 0, 4, 2, 10, 3]}
  lavender: {name: 香芋, label: 烧脑, anchors: [6, 7, 4, 2, 11, 5, 3]}
  rose: {name: 草莓牛奶, label: 挑战, anchors: [7, 3, 5, 2, 11, 8, 1]}
  midnight: {name: 可可夜, label: 每周挑战, anchors: [4, 0, 2, 6, 1, 9, 3]}

art:
  margin: 0.44
  tray:
    - {shape: hull, size: 1.4, at: [0, 0.2], fill: color.art.shadowSoft, when: &round {tile: [hexagon, circle]}}
    - {shape: hull, size: 1.34, at: [0, 0.1], fill: color.art.shadow, when: *round}
    - {shape: hull, size: 1.34, fill: color.art.tray, when: *round}
    - {shape: tile, size: 1.44, round: 0.56, at: [0, 0.2], fill: color.art.shadowSoft, when: &square {tile: [square]}}
    - {shape: tile, size: 1.38, round: 0.55, at: [0, 0.1], fill: color.art.shadow, when: *square}
    - {shape: tile, size: 1.38, round: 0.55, fill: color.art.tray, when: *square}
  cell:
    - {shape: tile, size: 0.9, round: 0.22, fill: color.board, when: {nth: [0, 3], tile: [hexagon, circle]}}
    - {shape: tile, size: 0.9, round: 0.62, fill: color.board, when: {nth: [0, 3], tile: [square]}}
    - {shape: tile, size: 0.9, round: 0.22, fill: color.art.ring1, when: {nth: [1, 3], tile: [hexagon, circle]}}
    - {shape: tile, size: 0.9, round: 0.62, fill: color.art.ring1, when: {nth: [1, 3], tile: [square]}}
    - {shape: tile, size: 0.9, round: 0.22, fill: color.art.ring2, when: {nth: [2, 3], tile: [hexagon, circle]}}
    - {shape: tile, size: 0.9, round: 0.62, fill: color.art.ring2, when: {nth: [2, 3], tile: [square]}}
  track:
    inset: 0.15
    line:
      - {stroke: color.track, width: {radii: 0.11, min: 2.2, max: 6.5}, role: track}
  route:
    open:
      cell:
        - {shape: tile, size: 0.9, round: 0.22, fill: {from: face, to: color.art.light, by: 0.8}}
      line:
        - {stroke: face, width: &route {radii: 0.135, min: 2.8, max: 7.5}}
    blocked:
      cell:
        - {shape: tile, size: 0.9, round: 0.22, fill: color.art.blush}
      line:
        - {stroke: face, width: *route}
      end:
        - {shape: line, points: &slash [[-0.19, -0.19], [0.19, 0.19]], mirror: true, stroke: color.art.blocked,
           width: 0.15}
  piece:
    - {shape: tile, size: 0.9, round: 0.22, fill: face, stroke: color.art.tray, width: 0.09, role: piece,
       when: *round}
    # A square is a plump sweet: a pale shell, a filling of the full colour, and a gleam.
    - {shape: tile, size: 0.95, round: 0.62, at: [0, 0.04], fill: {from: face, to: color.art.light, by: 0.2},
       when: *square}
    - {shape: tile, size: [0.95, 0.9], round: 0.62, at: [0, -0.05], fill: {from: face, to: color.art.light, by: 0.45},
       when: *square}
    - {shape: tile, size: [0.72, 0.68], round: 0.7, at: [0, -0.02], fill: face, role: piece, when: *square}
    # With no mark to tell it by, a sweet has a darker line round its colour.
    - {shape: tile, size: 0.85, round: 0.22, stroke: &crust {from: face, to: color.art.shade, by: 0.14},
       width: &thin {radii: 0.05, min: 1.2}, when: {tile: [hexagon, circle], mark: [none]}}
    - {shape: tile, size: [0.72, 0.68], round: 0.7, at: [0, -0.02], stroke: *crust, width: *thin,
       when: {tile: [square], mark: [none]}}
    - {shape: circle, size: 0.4, at: [-0.3, -0.32], arc: [200, 250], stroke: color.art.light, width: 0.07,
       when: *square}
    - {shape: arrow, size: 0.9, points: [[-0.34, 0], [0.3, 0]], stroke: mark, width: 0.18, role: mark}
    - {shape: arrow, size: 0.9, points: [[0.04, -0.3], [0.34, 0], [0.04, 0.3]], stroke: mark, width: 0.18}
    - {shape: symbol, size: 0.36, round: 0.2, fill: mark, stroke: mark, width: 0.08, role: mark}
  hint:
    - {shape: tile, size: 1.26, round: 0.3, fill: color.art.hintGlow, when: *round}
    - {shape: tile, size: 1.12, round: 0.26, fill: color.art.hint}
  queued:
    - {shape: tile, size: 1.1, round: 0.26, fill: {from: face, to: color.art.light, by: 0.5}}
  impact:
    - {shape: line, size: 1.2, points: *slash, mirror: true, stroke: color.art.light, width: 0.32}
    - {shape: line, size: 1.2, points: *slash, mirror: true, stroke: color.art.blocked, width: 0.17}
  effects:
    vanish:
      effect: dissolve
      reach: 0.55
      spacing: 0.17
      dot: 0.115
      fadeTo: {from: face, to: color.art.light, by: 0.45}
    entrance: {effect: wave, spread: 0.55}
    celebrate:
      effect: ripple
      swell: 0.08
      glow:
        - {shape: tile, size: 0.9, round: 0.22, fill: color.art.light, alpha: 0.35}

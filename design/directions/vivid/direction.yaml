version: 1
name: 高彩游乐场
progression: band

themes:
  lagoon: {name: 青柠派对, label: 轻松, anchors: [0, 4, 2, 1, 3, 5, 6]}
  apricot: {name: 爆橙热浪, label: 进阶, anchors: [7, 3, 10, 8, 2, 0, 11]}
  lavender: {name: 钴蓝电场, label: 烧脑, anchors: [2, 9, 1, 10, 6, 5, 8]}
  rose: {name: 荧粉冲刺, label: 挑战, anchors: [0, 6, 10, 2, 7, 4, 9]}
  midnight: {name: 黑光嘉年华, label: 每周挑战, anchors: [10, 2, 6, 1, 9, 11, 5]}

art:
  margin: 0.26
  tray:
    - {shape: tile, grow: &rim {radii: 0.09, min: 2}, at: [0.09, 0.15], fill: color.art.outline,
       when: &round {tile: [hexagon, circle]}}
    - {shape: tile, grow: *rim, fill: color.art.rim, when: *round}
    - {shape: tile, size: 1.27, round: 0.52, at: [0.05, 0.15], fill: color.art.outline, when: &square {tile: [square]}}
    - {shape: tile, size: 1.27, round: 0.52, fill: color.art.rim, when: *square}
    - {shape: tile, size: 1.17, round: 0.46, fill: color.board, when: *square}
  cell:
    - {shape: tile, grow: {radii: 0, min: 0.2}, fill: color.board, when: *round}
    - {shape: tile, stroke: color.boardGrid, width: {radii: 0.024, min: 1}, when: *round}
    - {shape: tile, size: 0.86, round: 0.3, fill: {from: color.board, to: color.boardGrid, by: 0.2}, when: *square}
  track:
    inset: {radii: 0.1, min: 2.5}
    line:
      - {stroke: color.trackHalo, width: {radii: 0.16, min: 4}}
      - {stroke: color.track, width: {radii: 0.1, min: 2.5}, role: track}
  route:
    open:
      line:
        - {stroke: color.art.outline, width: {radii: 0.34, min: 8}}
        - {stroke: face, width: {radii: 0.2, min: 4.5}}
    blocked:
      line:
        - {stroke: color.art.outline, width: {radii: 0.34, min: 8}}
        - {stroke: color.art.blocked, width: {radii: 0.2, min: 4.5}}
      end:
        - {shape: circle, size: 0.24, fill: color.art.blocked, stroke: color.art.outline, width: 0.07}
  pieceScale: {hexagon: 0.985, square: 0.94}
  piece:
    - {shape: tile, size: 0.94, round: 0.24, at: [0.04, 0.07], fill: color.art.outline, stroke: color.art.outline,
       width: 0.065}
    - {shape: tile, size: 0.94, round: 0.24, fill: face, stroke: color.art.outline, width: 0.065, role: piece}
    # On a dark board the outline is lost, and a dark piece with no mark needs a light one.
    - {shape: tile, size: 0.975, grow: {radii: 0.02, min: 1}, round: 0.24, stroke: color.art.keyline,
       width: {radii: 0.04, min: 1.2}, when: {mark: [none]}}
    # The sticker's glint.
    - {shape: line, points: [[-0.6, -0.3], [-0.4, -0.64], [-0.2, -0.64]], round: 0.1, stroke: color.art.light,
       width: 0.055, when: {tile: [hexagon]}}
    - {shape: line, points: [[-0.64, -0.34], [-0.64, -0.64], [-0.34, -0.64]], round: 0.14, stroke: color.art.light,
       width: 0.065, when: {tile: [square]}}
    - {shape: circle, size: 0.66, arc: [205, 250], stroke: color.art.light, width: 0.055, when: {tile: [circle]}}
    - {shape: arrow, size: 0.58, fill: mark, role: mark}
    - {shape: symbol, size: 0.44, fill: mark, role: mark}
  hint:
    - {shape: tile, size: 1.32, round: 0.24, fill: color.art.hint, stroke: color.art.outline, width: 0.065,
       when: &single {tile: [hexagon, circle]}}
    - {shape: tile, size: 1.1, round: 0.24, fill: color.art.light, when: *single}
    - {shape: tile, size: 1.2, round: 0.12, fill: color.art.rim, when: {tile: [square]}}
  queued:
    - {shape: tile, size: 1.14, round: 0.24, fill: color.art.light, stroke: color.art.outline, width: 0.05}
  impact:
    - shape: polygon
      size: 0.6
      points: [[0, -1], [0.2, -0.45], [0.75, -0.7], [0.5, -0.18], [1, 0.08], [0.45, 0.24], [0.62, 0.8], [0.14, 0.48],
               [-0.14, 1], [-0.26, 0.42], [-0.85, 0.6], [-0.5, 0.1], [-0.98, -0.25], [-0.42, -0.28], [-0.55, -0.8],
               [-0.16, -0.48]]
      fill: color.art.hint
      stroke: color.art.outline
      width: 0.06
  effects:
    vanish:
      effect: shatter
      count: 6
      reach: 1.45
      spin: 120
      fragment:
        - {shape: polygon, size: 0.3, points: [[1, 0], [-0.6, 0.8], [-0.6, -0.8]], fill: face,
           stroke: color.art.outline, width: 0.06, when: {nth: [0, 2]}}
        - {shape: polygon, size: 0.34, fill: color.art.hint, stroke: color.art.outline, width: 0.06,
           points: [[1, 0], [0.3, 0.3], [0, 1], [-0.3, 0.3], [-1, 0], [-0.3, -0.3], [0, -1], [0.3, -0.3]],
           when: {nth: [1, 2]}}
    entrance: {effect: wave, spread: 0.55}
    celebrate: {effect: ripple, swell: 0, glow: [{shape: tile, size: 0.95, fill: color.accent, alpha: 0.5}]}

# kart scenario snowball.yaml --cards winter
name: a snowball pushes the leader past the limit
drivers:
  Ana: {speed: 60}
  Ben: {speed: 50, item: snowball}
order: [Ana, Ben]
active: Ana
track: [ice, straight]
turns:
  - {tempo: 55, window: [{by: Ben, use: snowball, target: Ana}]}
expect: {order: [Ben, Ana]}
---
name: cocoa saves the leader from the snowball
drivers:
  Ana: {speed: 60, item: cocoa}
  Ben: {speed: 50, item: snowball}
order: [Ana, Ben]
active: Ana
track: [ice, straight]
turns:
  - {tempo: 55, window: [{by: Ben, use: snowball, target: Ana}, {by: Ana, use: cocoa}]}
expect: {order: [Ana, Ben]}

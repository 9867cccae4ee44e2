name: Snow Patrol
game: skirmish
guns:
  - { name: Ice Gun, range: 20, targets: 2, impact: { sb: 3, exo: ne, bta: special } }
blades:
  - { name: Ice Pick, impact: { none: 2 } }
figures:
  - { name: Snow Scout, side: Rebel, rep: 4, guns: [Ice Gun], blade: Ice Pick, skills: [Agile] }
reactions:
  - name: Cold nerves
    test: Received Fire
    two: fire
    one: { result: fire, outgunned: duck back }
    none: duck back

name: Marsh Folk
game: savage
species:
  - { name: Reedling, starts: [Agility d6, Swimming d6], has: [Aquatic, Mud Runner] }
edges:
  - { name: Mud Runner, bonuses: [{ to: Pace, value: 1 }] }
weapons:
  - { name: Reed Bow, damage: 2d6, range: 10, shots: 6, weight: 3, tags: [Solid shot] }
armour:
  - { name: Shell Vest, protection: 1 }
foes:
  - name: Bog Lurker
    look: beast
    traits: [Vigor d8, Fighting d8]
    weapons: [Reed Bow]
    builtIn: true
    ownWeapons: [{ name: Bite, damage: STR+2 }]
adventures:
  - title: Lurkers
    scenes:
      - title: The Reeds
        read: Something stirs.
        cues:
          - { kind: foes, foe: Bog Lurker, count: 3 }
          - { kind: fight, ambush: true }
          - { kind: soft, label: Ripples, text: The water ripples. }
          - { kind: hard, label: Tug, text: Something tugs. }

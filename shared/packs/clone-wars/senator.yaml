# yaml-language-server: $schema=../pack.schema.json
name: The Senator
game: clone-wars
by: Cantina
about: Cantina’s addition. The game’s author planned a Senator and never wrote one, so this one is ours.

playbooks:
  - name: Senator
    blurb: A voice for a whole planet, who wins with words. (Cantina’s addition.)
    scores: { agility: +2, charisma: +2, fighting: -1, technical: +1 }
    picks: 2
    moves:
      - Diplomatic Immunity
      - Rousing Speech
      - Aggressive Negotiations
      - Honour Guard
      - Friends in High Places
    looks:
      - row: Species
        options: [Human, Mon Calamari, Rodian, Twi’lek]
      - row: Clothes
        options: [Grand robes, Travelling cloak, Flight suit]
      - row: Something special
        options: [Towering hair, Jewelled headdress, Chain of office, Tiny hidden blaster]
    bonds:
      - text: I would trust ___ with the fate of my planet.
      - text: ___ always tells me the truth, even when I do not like it.
      - text: ___ and I can never agree.
        needsReason: true
    farewell:
      name: Recalled to the Senate
      text: Your Senator is needed back home. You make a new hero.
    readyHero: Ila Maru

moves:
  - name: Diplomatic Immunity
    icon: peace
    text: Roll Charisma to Pull a Stunt, unless you are piloting. Nobody dares to stop a Senator.
    effects:
      - { kind: may-roll, ability: Charisma, for: Pull a Stunt, notPiloting: true }

  - name: Aggressive Negotiations
    icon: heavy
    effects:
      - { kind: may-roll, ability: Charisma, for: Fight the Clankers, once: battle }

  - name: Honour Guard
    icon: troopers
    effects:
      - { kind: escort, dice: 1 }

  - name: Friends in High Places
    icon: commander
    effects:
      - { kind: waive-cost, for: Negotiate }

  - name: Rousing Speech
    icon: negotiate
    effects:
      - { kind: inspire, for: Negotiate }

# The costs are in the rules, and the names and descriptions in the language file.
label: Actions
kind: action
color: "#27496d"
filing:
  fullRound: { folder: Full Round Actions, color: "#553273" }
  primary: { folder: Primary Actions, color: "#8a4416" }
  secondary: { folder: Secondary Actions, color: "#27496d" }
  nonaction: { folder: Nonactions, color: "#4a5057" }
entries:
  - { key: completeDefense, icon: shield-reflect }
  - { key: escape, icon: breaking-chain }
  - { key: foldNet, icon: rope-coil }
  - { key: slowEscape, icon: knot }
  - { key: sprint, icon: sprint }
  - { key: readying, icon: sands-of-time }
  - { key: throwNet, icon: fishing-net }
  - { key: charge, icon: mounted-knight }
  - { key: demoralize, icon: shouting }
  - { key: disarm, icon: drop-weapon }
  - { key: feint, icon: duality-mask }
  - { key: firstAid, icon: first-aid-kit }
  - { key: goad, icon: pointing }
  - { key: rush, icon: bull }
  - { key: shove, icon: push }
  - { key: sunder, icon: shattered-sword }
  - { key: trip, icon: tripwire }
  - { key: withdraw, icon: run }
  - { key: acrobaticManeuver, icon: acrobatic }
  - { key: analyzeTactics, icon: magnifying-glass }
  - { key: defensiveRiding, icon: horse-head }
  - { key: defenseStance, icon: sword-altar }
  - { key: drinkPotion, icon: potion-ball }
  - { key: handOff, icon: shaking-hands }
  - { key: door, icon: wooden-door }
  - { key: pickUpItem, icon: card-pickup }
  - { key: retrieveOrStow, icon: knapsack }
  - { key: spurMount, icon: cowboy-boot }
  - { key: standFromProne, icon: body-balance }
  - { key: tossItem, icon: throwing-ball }
  - { key: flanking, icon: encirclement }
  - { key: bodyBlock, icon: arrows-shield }
  - { key: wrestle, icon: grab }
  - { key: grapple, icon: imprisoned }
  - { key: improvisedPower, icon: magic-swirl }

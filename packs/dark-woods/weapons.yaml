label: Weapons
kind: item
color: "#6b3f24"
entries:
  - line: "poison darts 1 (1 use/rank; ranged vs Per; -½ Pwr; hit: stunned permanently)"
    icon: dart
    description: The wound is slight, but the venom lingers for the whole fight. One dart per rank.
  - line: sling 1 (1 use/rank; ranged vs Per)
    icon: sling
    description: A strap and a pouch of shot, one stone per rank.
  - line: "bow 1 (1 use/rank; ranged vs Per; +½ Pwr; you: rushed 1 turn)"
    icon: pocket-bow
    description: It hits hard, though drawing it takes your eye off your own safety. One arrow per rank.
  - line: crossbow 1 (1 use/rank; while evading; ranged vs Per; +5 Crd; double Pwr)
    icon: crossbow
    description: Spend a turn evading to wind and aim it, then loose a murderous shot. One bolt per rank.
  - line: throwing knife 1 (1 use/rank; 2 attacks; melee and ranged vs Agi; +2 Crd; -½ Pwr)
    icon: thrown-knife
    description: Throw, then close in for a second light cut. One knife per rank.
  - line: "throwing axe 1 (1 use/rank; 2 attacks; melee and ranged vs Agi; you: rushed 1 turn)"
    icon: hatchet
    description: Send the axe ahead and charge in behind it. One axe per rank.
  - line: javelin 1 (1 use/rank; ranged vs Agi; -2 Crd; +½ Pwr)
    icon: thrown-spear
    description: Easy to see coming and painful to catch. One javelin per rank.
  - line: "net 1 (1 use/rank; near area; ranged vs Str; -2 Crd; hit: no damage, but grabbed permanently)"
    icon: fishing-net
    description: Tangles a knot of nearby creatures until each is released.
  - line: "bolas 1 (1 use/rank; ranged vs Str; -½ Pwr; hit: grabbed permanently)"
    icon: bolas
    description: Weighted cords that bind the legs until someone works them loose.
  - line: staff (melee vs Agi; reach)
    icon: bo
    description: A length of hard wood that keeps trouble two meters off.
  - line: spear (melee vs Agi; reach; -2 Crd; +½ Pwr)
    icon: barbed-spear
    description: A long shaft with the weight of the body behind its point.
  - line: halberd (melee vs Agi; reach; -5 Crd; double Pwr)
    icon: halberd
    description: An axe on a pole, slow to swing and ruinous when it lands.
  - line: "lance (melee vs Str; reach; -5 Crd; +½ Pwr; hit: prone)"
    icon: mounted-knight
    description: Unwieldy, but it throws its victim to the ground.
  - line: shortsword (melee vs Agi; +2 Crd)
    icon: gladius
    description: Quick in the hand, and hard to parry.
  - line: "rapier (melee vs Agi; +2 Crd, +½ Pwr; you: rushed 1 turn)"
    icon: fencer
    description: Accurate and deep, at the price of a moment off balance.
  - line: longsword (melee vs Agi; +½ Pwr)
    icon: broadsword
    description: A dependable blade with no drawback.
  - line: "greatsword (melee vs Agi; -2 Crd; double Pwr; you: rushed 1 turn)"
    icon: two-handed-sword
    description: Each swing is a commitment.
  - line: "scimitar (melee vs Agi; target: distracted 1 turn; you: cover 1 turn)"
    icon: crescent-blade
    description: Its whirling edge holds the enemy's eye and screens its wielder.
  - line: "saber (melee vs Agi; -2 Crd, +½ Pwr; target: distracted 1 turn; you: cover 1 turn)"
    icon: sparkling-sabre
    description: The scimitar's heavier cousin, trading accuracy for bite.
  - line: "greataxe (melee vs Agi; -2 Crd, double Pwr; target: distracted 1 turn)"
    icon: battle-axe
    description: Nobody can ignore it, even when it misses.
  - line: "mace (melee vs Agi; +½ Pwr; you: rushed 1 turn; hit: stunned 1 turn)"
    icon: flanged-mace
    description: Leaves ears ringing, helmet or no.
  - line: "warhammer (melee vs Agi; double Pwr; you: exposed 1 turn; hit: stunned 1 turn)"
    icon: warhammer
    description: A stunning overhead swing that leaves you wide open.
  - line: "flail (melee vs Per; target and 2 other targets or near area: distracted 1 turn)"
    icon: flail
    description: Only the first target is attacked. The others are busy ducking.
  - line: "garrote (melee vs Str; hit: grabbed 1 turn)"
    icon: rope-coil
    description: A cord that holds and hurts at once.
  - line: "manacles 1 (1 use/rank; melee vs Str; -½ Pwr; hit: grabbed permanently)"
    icon: manacles
    description: Once they snap shut, only a release gets them off. One pair per rank.
  - line: "shield (melee vs Agi; -½ Pwr; you: defending 1 turn)"
    icon: round-shield
    description: A modest shove that keeps your guard up.
  - line: "whip (melee vs Per; reach; -½ Pwr; hit: grabbed 1 turn)"
    icon: whip
    description: Stings from two meters away, and snares a limb.

folder: Wizard
color: "#3d2f75"
entries:
  - line: alchemist 1 (1 use; 1 item/rank; while equipping; DC 15 event check to craft a magic item with limited uses)
    icon: bubbling-flask
    description: >-
      While the party equips, a DC 15 event check brews one single-use magic item per rank, of a kind that
      has limited uses. Several of one kind count as its ranks until they are spent.
  - line: animate object (action; AP varies; create a NPC companion from a plant or inanimate object)
    icon: magic-broom
    description: >-
      For nothing, a plant or object moves for a minute but will not fight; 1 AP makes that last. For half a
      fighting companion's price it fights for a minute or to the end of the encounter. The full price makes
      it a fighting companion that stays animate.
  - line: "conjurer 1 (specialty: all ranged attacks vs Agi; +1 Crd/rank)"
    icon: fire-ray
    description: You excel at fireballs and icy blasts, and at thrown weapons besides. Rank 2 at most.
  - line: counterspell 1 (1 use/rank; reaction to attack or spellcasting; spell interrupted or target defending 1 turn)
    icon: magic-swirl
    description: >-
      Either cancel a spell as it is cast, or make the target of an attack defending before the roll.
  - line: death curse 1 (1 use/rank; ranged vs Str; double Pwr; no use or damage if damage < HP)
    icon: cursed-star
    description: >-
      The damage counts only if it matches or beats the target's remaining Hit Points. A hit that falls
      short gives the use back, but a miss does not.
  - line: detect magic (expertise)
    icon: third-eye
    description: >-
      Worth +5 in an event where a spell, an enchanted thing or a magical being must be sensed or
      understood.
  - line: "eldritch bolt (ranged vs Str; hit: prone 1 turn and pushed 1 meter + 1 meter per 10 full points of damage)"
    icon: magic-palm
    description: Raw force throws the target down and back, and you never run out of it.
  - line: "enchanter 1 (specialty: all ranged attacks vs Per; +1 Crd/rank)"
    icon: charm
    description: You excel at sleep and lightning bolt, and at bows and slings besides. Rank 2 at most.
  - line: "evoker 1 (specialty: all ranged attacks vs Str; +1 Crd/rank)"
    icon: bolt-spell-cast
    description: >-
      You excel at eldritch bolt, death curse and telekinesis, and at nets and bolas besides. Rank 2 at
      most.
  - line: fireball 1 (1 use/rank; far area; ranged vs Agi)
    icon: fireball
    description: >-
      It bursts at least 15 meters away and catches everyone within 5 meters, friend or foe. Anything
      flammable there ignites.
  - line: "fly 1 (1 use/rank; free action; environmental; you: defending 1 turn)"
    icon: feathered-wing
    description: >-
      Take to the air for a turn. You count as defending only where there is room to fly, such as under open
      sky.
  - line: "icy blast 1 (1 use/rank; near area; ranged vs Agi; area becomes difficult terrain; hit: rushed 1 turn)"
    icon: ice-bolt
    description: A whirl of frost that catches friend and foe alike and leaves the ground slick.
  - line: innate power (effect; use spells at full Pwr while disarmed)
    icon: glowing-hands
    description: You need no components. Your spells work at full Power while you are disarmed.
  - line: "lightning bolt 1 (1 use/rank; ranged vs Per; -2 Crd; double Pwr; hit: stunned 1 turn)"
    icon: lightning-arc
    description: Hard to steer, and terrible when it finds its mark.
  - line: reanimate 1 (1 use/rank; animate a skeleton or create a zombie)
    icon: raise-skeleton
    description: >-
      Raising one corpse takes a minute. For 1 AP it follows you or another as a non-fighting companion, and
      for the normal price as a fighting one.
  - line: scrying (expertise)
    icon: all-seeing-eye
    description: Worth +5 in an event about foretelling, or learning what no eye or ear could tell you.
  - line: "sleep 1 (1 use/rank; near area; ranged vs Per; no damage; hit: intimidated and prone 1 turn)"
    icon: night-sleep
    description: >-
      Those it hits doze off once they notice no danger near. A loud noise or a movement close by rouses
      them.
  - line: summon familiar (1 use; summon an animal companion)
    icon: owl
    description: >-
      It may be any animal worth no more than your budget. A free action lets you speak with it mind to mind
      and direct its movement and free actions. It fights only if you pay for it as a fighting companion.
  - line: "telekinesis 1 (1 use/rank; ranged vs Str; hit: ½ HP damage, moved Per)"
    icon: psychic-waves
    description: >-
      Fling the target any way you like, as many meters as your Perception. It loses half its current Hit
      Points, rounded down, but no more than twice your best Power roll. Objects and the willing are moved
      with no roll and no harm.
  - line: thaumaturgy (expertise)
    icon: sparkles
    description: Worth +5 in an event where a display of wizardry would impress.

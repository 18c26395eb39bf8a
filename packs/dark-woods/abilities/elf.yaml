folder: Elf
color: "#1f5a50"
entries:
  - line: ambush (effect; while evading; any damaging attack; +½ Pwr)
    icon: two-shadows
    description: >-
      Attacks made while you are evading rise one step in Power: half becomes normal, then one and a half,
      double and triple. An attack that does no damage can rise to half, if you wish.
  - line: ancient (expertise)
    icon: hourglass
    description: You remember what others must read about. Worth +5 in an event about history or languages.
  - line: climb (effect; environmental; while defending; any attack; +5 Crd)
    icon: mountain-climbing
    description: >-
      Where there is something to climb, you attack at +5 while defending, as you are after evading.
  - line: fey resistance (effect; cover vs enchantment, distracted, intimidated or stunned)
    icon: fairy
    description: >-
      +2 to your defenses against enchantments, and against any attack that could distract, intimidate or
      stun you. It does not add to other cover.
  - line: keen senses (effect; no Crd penalty in darkness)
    icon: elf-ear
    description: Eyes, ears and nose serve you so well that darkness costs you nothing.
  - line: tracking (expertise)
    icon: footprint
    description: >-
      Worth +5 in an event about following or hiding a trail, stalking, finding the way, crossing rough
      country or spotting an ambush.
  - line: woodcraft (expertise)
    icon: forest-camp
    description: Worth +5 in an event about living off the land.

folder: Bard
color: "#7a3558"
entries:
  - line: brawling (effect; keep Pwr while disarmed)
    icon: fist
    description: >-
      Stools, tankards and elbows will do. Being disarmed takes your weapon abilities but none of your
      Power.
  - line: deception (expertise)
    icon: domino-mask
    description: Worth +5 in an event that turns on a lie or a pretense.
  - line: "fighting words 1 (1 use/rank; targets all enemies; ranged vs Per; no damage; hit: intimidated 1 turn)"
    icon: shouting
    description: >-
      A cutting song that shakes every foe it reaches, for -5 Coordination. It needs your instrument, so you
      lose it while disarmed.
  - line: musician (expertise)
    icon: lyre
    description: Worth +5 in an event with music, song, dance or verse in it.
  - line: persuasion (expertise)
    icon: conversation
    description: Worth +5 in an event about winning people over or keeping your dignity.
  - line: prestidigitation (expertise)
    icon: magick-trick
    description: Worth +5 in an event that calls for quick fingers or illusion.
  - line: soothing music (action; 1 AP/use; chosen targets who can hear you each recover double Pwr HP divided by the number of targets, rounded up)
    icon: musical-notes
    description: >-
      Roll your Power once, double it and share it equally among the listeners you choose, rounding up. It
      works even on those already healed, but needs your instrument.
  - line: storyteller (expertise)
    icon: open-book
    description: Worth +5 in an event that draws on history, legend or marvelous tales.
  - line: vocalist (effect; use spells at full Pwr while disarmed)
    icon: sing
    description: >-
      Your voice is instrument enough. Songs and other spells work at full Power while you are disarmed.

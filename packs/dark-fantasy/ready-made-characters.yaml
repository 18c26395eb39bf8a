label: Ready-made Characters
kind: character
color: "#5c2430"
entries:
  - name: Aldric Stone
    icon: swordman
    description: A miller's son who marched for two years with the light infantry, and spent his inheritance on a sword.
    seed: 203
    concept: A veteran of the border forts
    disposition: Friendly & polite
    morals: Honourable
    contacts: [Sergeant Maud Harrow, Tobin the farrier, Edda Stone]
    class: "Soldier: Kingdom"
    picks:
      [
        Human,
        Power reserve,
        Physical,
        Upper Class,
        Money,
        Blooded,
        Roughhousing,
        Freeholder,
        Sturdy,
        Hard to Kill,
        Conscience,
        Dedicated,
        Endurance,
        Stubborn,
        Healthy,
        Alert,
        Imposing,
        companion,
        Light Infantry,
        Cooking,
        Intimidation,
        Armour Maintenance--Light,
      ]
    skills: { Melee Weapon (Medium): 2, Light Armour Use: 1, Dodge: 2, Shield: 2 }
    equipment: { Longsword: 1, Light Leather Armour: 1, Wooden Shield: 1 }
  - name: Wren Ashby
    icon: archer
    color: "#3f5a36"
    description: She learned the forest paths as a poacher, and now walks them ahead of the King's army.
    seed: 25641
    concept: A poacher turned pathfinder
    disposition: Jaded, upbeat
    morals: Individualistic
    contacts: [Old Hob the charcoal burner, Captain Ysolde Marsh]
    class: "Scout: Kingdom"
    picks:
      [
        Human,
        Power reserve,
        Physical,
        Upper Class,
        Money,
        Blooded,
        Naturalist,
        Wilderness,
        Heightened Sight,
        Lean,
        Stealthy,
        Light Sleeper,
        Rapid Start,
        Natural Direction Sense,
        Observant,
        Steady,
        Alert,
        buddies,
        Tracking,
        Detect Lies,
        Survival (Forest),
      ]
    skills: { Ranged Weapon (Bow): 2, Melee Weapon (Hand): 2, Dodge: 2, Sneaking: 2 }
    equipment: { Shortbow: 1, Hunting Arrow: 20, Dagger: 1 }
  - name: Ilyrae Thorn
    icon: pointy-hat
    color: "#4a3a6b"
    description: An Elf who left her master's tower with one workbook and a great many questions.
    seed: 1534
    concept: A runaway student of magic
    disposition: Morbid, odd humour
    morals: Principled
    contacts: [Brother Anselm, Pell the bookseller, Master Oren Vey]
    class: Apprentice Wizard
    picks:
      [
        Elf,
        "Elven skills: Magical",
        "Elven skills: Wild",
        Aura Sight,
        Mental,
        Middle Class,
        Educated,
        Disciplined Study Habits,
        Travelling Childhood,
        Portents,
        Well-Read,
        Clever,
        Good Memory,
        Learns Fast,
        Dedicated,
        Lucky,
        Nightmares,
        Time Sense,
        Elegant,
        companion,
      ]
    skills: { Literacy: 1, Melee Weapon (Hand): 2, Dodge: 3, Telekinesis: 3 }
    equipment: { Dagger: 1 }
  - name: Hrolf Greyhand
    icon: high-kick
    color: "#27496d"
    description: A Giant who spent nine winters at a mountain school, learning when not to strike.
    seed: 1163
    concept: A gentle prizefighter
    disposition: Indiscernible
    morals: Justice/Fair Play
    contacts: [Sunniva the drover, Ketil One-ear, Mother Aud]
    class: Martial Artist
    picks:
      [
        Giant,
        Physical,
        Blooded,
        Roughhousing,
        Accustomed to Cold,
        Orphan,
        Foreign Birth,
        Natural Warrior,
        High Pain Tolerance,
        Balance Well,
        Athletic,
        Quiet,
        Imposing,
        Brawny,
        Wisdom,
        Conscience,
        buddies,
        One fighting style,
        Brawling,
        Striker,
      ]
    skills: { Dodge: 2 }
    equipment: {}
  - name: Mossback
    icon: troll
    color: "#44484f"
    description: A Troll who lives under the city's bridges, and knows which cellars are left unlocked.
    seed: 20739
    concept: A burglar whom nobody suspects of stealth
    disposition: Gregarious & joking
    morals: Materialistic
    contacts: [Nan Tallow the fence, Little Crake]
    class: Rogue
    picks:
      [
        Troll,
        Heightened Hearing,
        Tough,
        Healthy,
        Physical,
        Middle Class,
        Blooded,
        Familiar with Area,
        Outcast,
        Orphan,
        Sneaky,
        Stealthy,
        Fine Motor Skill,
        Greedy,
        Deceitful,
        Light Sleeper,
        Lucky,
        Nimble,
        Casual,
        buddies,
        Hiding,
        Sneaking,
        Lock-Picking,
        Pickpocket,
      ]
    skills: { Melee Weapon (Hand): 3, Dodge: 2, Sneaking: 1 }
    equipment: { Dagger: 1 }
  - name: Berrin Coldhammer
    icon: dwarf-face
    color: "#6b4a1f"
    description: A Dwarf who trades in salt and iron on borrowed silver, and guards the wagon himself.
    seed: 32695
    concept: A merchant with a loan to repay
    disposition: Pompous & overbearing
    morals: Legal
    contacts: [Dagna Coldhammer, Factor Lucan Reeve, Wick the carter, Guildmaster Osk]
    class: Syndic
    picks:
      [
        Dwarf,
        Social,
        Merchant,
        Guild Membership,
        Middle Class,
        Confederation,
        Educated,
        Head for Numbers,
        Stubborn,
        Sophisticated,
        Booming Voice,
        Good Memory,
        Resistance to Alcohol,
        Sturdy,
        Possessive,
        Stout,
        buddies,
      ]
    skills: { Mathematics: 1, Melee Weapon (Medium): 3, Medium Armour Use: 1, Appraisal: 1 }
    equipment: { Battleaxe: 1, Chainmail Armour: 1, Adventurer's Kit: 1 }

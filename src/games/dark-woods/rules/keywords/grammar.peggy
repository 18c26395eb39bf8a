// The keywords of an ability: what stands between its brackets, tidied and in lower case.
// Each clause comes back with its place in the text and its Meaning (see keywords.ts), or null.

{{
  const traits = (...names) => ({ traits: names });
  const reminder = { isReminder: true };

  function effects(when, items) {
    const meaning = { consequences: [], traits: [] };
    for (const { trait, power, ...result } of items.flat()) {
      if (trait) meaning.traits.push(trait);
      if (power) meaning.power = power;
      if (result.kind) meaning.consequences.push({ ...result, when });
    }
    return meaning;
  }
}}

Keywords = Gap @(@Clause Gap)*

Gap = [ ;,:]*
End = &(_ ([;,:] / "."? _ !.) / " but ")
Clause
  = meaning:Known (_ "." _ !.)? { return { ...range(), meaning }; }
  / [^;]+ { return { ...range(), meaning: null }; }

// Each family must reach the clause's end, so that "reach" never matches the start of "reaches far".
Known
  = @Trigger End / @Shapeshift End / @Effects End / @Attack End / @Targeting End / @Passive End
  / @LaterCheck End / @Light End / @Riding End / @Aura End / @Reminder End
  / @Modifier End / @Cost End / @Condition End / @Kind End

Kind
  = "effect" { return { kind: "effect" }; }
  / "expertise" (Colon [a-z ]+)? { return { kind: "expertise" }; }
  / "persona" { return { kind: "persona" }; }
  / "not " name:Persona { return { oppositePersona: name }; }
  / "free action" { return { action: "free" }; }
  / "standard "? "action" { return { action: "standard" }; }
  / "reaction" { return { action: "reaction" }; }
  / "specialty" Colon "all " range:Range " attacks" Versus defense:Defense {
      return { kind: "specialty", improves: { range, defense } };
    }

Cost
  = "1 use" Per "rank" { return { uses: "perRank" }; }
  / "1 use" Per "turn" { return { uses: "perTurn" }; }
  / uses:Count " use" "s"? { return { uses }; }
  / "1 ap" Per "pts" { return { ...traits("priceVaries"), ...reminder }; }
  / "ap varies" { return traits("priceVaries"); }
  / price:Count _ "ap" (Per "use")? { return { price }; }

Attack
  = ranges:Ranges " attack"? Versus defense:Defense { return { attack: { ranges, defense } }; }
  / "strike" Comma "distract" (Comma / " ") "or grab attack" { return traits("throughBasicAttack"); }
  / "any attack" { return { improves: "anyAttack" }; }
  / "any damaging attack" { return { improves: "damagingAttack" }; }
  / Crd Versus "dc" _ checkDc:Count { return { checkDc }; }

Ranges
  = ("melee and ranged" / "ranged and melee") { return ["ranged", "melee"]; }
  / range:Range { return [range]; }

Targeting
  = "target" "s"? " each enemy you can reach" { return { targets: "withinReach" }; }
  / "target" "s"? " all enemies" { return { targets: "allEnemies" }; }
  / "target each creature " [^;]+ { return { targets: "chosen", ...reminder }; }
  / "near area" { return { targets: "nearArea" }; }
  / "far area" { return { targets: "farArea" }; }
  / "but only dark magic creatures" { return traits("onlyDarkMagic"); }
  / targets:Several " targets" { return { targets }; }
  / attackCount:Several " attacks" { return { attackCount }; }
  / "reach" { return traits("reach"); }

Modifier
  = Plus Half Pwr " to your attack" { return traits("smites"); }
  / power:Rung { return { power }; }
  / value:Signed _ Crd Per "rank" { return { coordinationPerRank: value }; }
  / coordination:Signed _ Crd { return { coordination }; }
  / "no use or damage if damage" _ "<" _ "hp" { return traits("killsOrNothing", "refundsIfShort"); }

Rung
  = "-" _ Half Pwr { return "half"; }
  / Plus Half Pwr { return "extra"; }
  / "double " Pwr { return "double"; }
  / "triple " Pwr { return "triple"; }
  / "no damage" { return "none"; }

Condition
  = "while injured or dying" {
      return { conditions: [{ of: "user", state: "injured" }], ...traits("worksWhileDying") };
    }
  / "while " ("resting" / "equipping") { return traits("betweenEncounters"); }
  / "while " of:Subject first:Test rest:(And @Test &End)* {
      return { conditions: [first, ...rest].map((test) => ({ of, ...test })) };
    }
  / "armed" { return { conditions: [{ of: "user", state: "disarmed", isNegated: true }] }; }
  / "environmental" { return traits("environmental"); }
  / "environment" Colon terrain:Terrain { return { terrain, ...traits("environmental") }; }
  / "move slow" { return traits("movesSlow"); }

Subject
  = "you or target " { return "either"; }
  / "target " { return "target"; }
  / "you "? { return "user"; }

Test = not:"not "? state:State permanently:" permanently"? {
  return { state, isNegated: Boolean(not), isPermanent: Boolean(permanently) };
}

Trigger
  = "reaction to melee attack against you" Colon "second attack" { return { trigger: "meleeAtUser" }; }
  / "reaction to melee attack" Versus "target" Colon "any melee attack" { return { trigger: "meleeAtWard" }; }
  / "reaction to failed ranged attack against you" { return { action: "reaction", trigger: "missedShot" }; }
  / "reaction to attack or spellcasting" { return { action: "reaction" }; }
  / "reaction to creature moving or falling" { return { action: "reaction", ...reminder }; }
  / "spell interrupted or target defending 1 turn" { return traits("countersSpells"); }
  / "re" "-"? "roll a d20" { return traits("rerollsCheck"); }
  / "re" "-"? "roll damage" { return traits("rerollsDamage"); }

Effects
  = "target and " count:Count " other target" "s"? area:" or near area"? Colon items:Results {
      return { bystanders: area ? "nearArea" : count, ...effects("target", items) };
    }
  / "unresisting target" Colon items:Results { return effects("target", [...items, { trait: "needsUnresisting" }]); }
  / "dead target" Colon "recover " hitPoints:Count _ "hp" { return effects("target", [{ kind: "revive", hitPoints }]); }
  / "chosen targets" " who can hear you"? SharedHealing {
      return { targets: "chosen", ...effects("target", [{ kind: "soothe" }]) };
    }
  / when:Moment (Colon / " ") items:Results { return effects(when, items); }

SharedHealing
  = " share double " Pwr " hp"
  / " each recover double " Pwr " hp divided by the number of targets" (Comma "rounded up")?

Moment
  = "automatic success" { return "automatic"; }
  / $("you" / "target" / "hit" / "success")

// A list stops at the first thing that is no result, and the rest is read as a clause of its own.
Results = first:Result rest:(And @Result &ResultEnd)* { return [first, ...rest]; }
ResultEnd = End / And

Result
  = "grabbed or prone" duration:Duration { return { kind: "holdOrThrow", duration }; }
  / States
  / "not " state:State unless:" unless injured"? { return { kind: "remove", state, unlessInjured: Boolean(unless) }; }
  / "recover target's rest dice hp" { return { kind: "restDice" }; }
  / you:"you "? "recover " dice:Several "d6" _ "hp" perRank:(Per "rank")? {
      return { kind: "recover", dice, perRank: Boolean(perRank), isUsers: Boolean(you) };
    }
  / "no damage unless target drops to 0 hp" { return { trait: "killsOrNothing" }; }
  / "no damage" { return { power: "none" }; }
  / Half "hp damage" { return { trait: "halvesHitPoints" }; }
  / Plus "2 to hit you" { return { trait: "lure" }; }
  / "pushed 1 meter" _ Plus "1 meter per 10 full points of damage" { return { kind: "push" }; }
  / "target flammable and takes 2d6 damage if ignited" { return { kind: "douse" }; }
  / "moved per" { return { kind: "fling" }; }
  / "leave encounter" { return { kind: "leave" }; }
  / "use target's equipment action" { return { trait: "borrows" }; }

States = first:State rest:(And @State)* duration:Duration onlyIf:OnlyIf? charge:((Comma / " ") "but not rushed")? {
  const results = [first, ...rest].map((state) => ({ kind: "state", state, duration, ...(onlyIf && { onlyIf }) }));
  return charge ? [...results, { kind: "cancelSprint" }] : results;
}

Duration
  = " for"? " " @Several " turn" "s"?
  / " permanently" { return "permanently"; }
  / "" { return "untimed"; }

OnlyIf
  = " if already " State { return "already"; }
  / " if target grabbed" { return "targetGrabbed"; }

Shapeshift
  = "you" Colon "change form" { return traits("changesForm"); }
  / "become two creatures with half hp" (Comma "rounded down")? { return effects("you", [{ kind: "split" }]); }
  / "merge with an unarmored " [^;,]+ Comma "then split damage equally" { return effects("target", [{ kind: "merge" }]); }

LaterCheck
  = "dc" _ eventDc:Count " event check" Prose? { return { eventDc, ...reminder }; }
  / "food or drink causes a " modifier:Signed Versus defense:Defense " casualty check" coats:Coating? Prose? {
      return { casualty: { modifier, defense }, ...(coats && traits("coatsWeapon")), ...reminder };
    }

Coating = Comma "next hit with a weapon" Colon "stunned permanently"

Light = "no darkness " light:("within " @Meters / "in a " @Meters " cone") hours:(" for " @Count " hour" "s"?)? {
  return hours ? { light, lightHours: hours } : { light };
}

Riding
  = "1 rider" Per "rank" { return traits("carries", "needsWeakerRider"); }
  / "carry 1 medium humanoid per rank" Prose? { return traits("carries"); }
  / "riders have cover if you are healthy" { return traits("coversRiders"); }

Aura = "for 1 minute" Comma "allies within " aura:Meters Colon "defending against dark magic" Comma "cover against other attacks" {
  return { aura, ...effects("you", [{ kind: "aura" }]) };
}

Passive
  = "cannot be disarmed" { return traits("cannotBeDisarmed"); }
  / "keep " Pwr " while disarmed" { return traits("keepsPower"); }
  / "use spells at full " Pwr " while disarmed" { return traits("keepsSpells"); }
  / "no " Crd " penalty in darkness" { return traits("seesInDarkness"); }
  / "cover" Versus "enchantment" Comma "distracted" Comma "intimidated" (Comma / " ") "or stunned" { return traits("resistsEnchantment"); }
  / "use " size:$("gigantic" / "tiny") " equipment" { return traits(size); }
  / value:Signed " bonus"? " to"? _ stat:Stat { return { bonuses: [{ stat, value }] }; }

Stat
  = "initiative" " checks"? { return "initiative"; }
  / DefenseWord " in darkness" { return "darknessDefense"; }
  / DefenseWord " in bright light" { return "brightLightDefense"; }
  / DefenseWord Versus range:Range " attacks"? { return `${range}Defense`; }
  / DefenseWord { return "defense"; }
  / $("focus" / "damage")

DefenseWord = "defen" [sc] "e" " bonus"?

// The map carries these out. Without one the players do, so they are reminders too.
OnTheMap
  = ("medium sized objects provide cover" / "cover behind small objects") { return traits("hidesBehind"); }
  / "move" Colon "double speed" { return traits("doubleSpeed"); }
  / "move" Colon "jump " leap:Meters Prose? { return { leap }; }
  / "not slow" { return traits("crawls"); }
  / "range" _ "=" _ Crd { return traits("shortRange"); }
  / "area becomes difficult terrain" { return traits("slowsGround"); }
  / "thorns grow " thickness:Meters " thick and " Meters " tall" Comma "in a " length:Meters
    " long path on the ground within " range:Meters { return { strip: { kind: "thorns", thickness, length, range } }; }
  / "make a wall of fire " thickness:Meters " thick and " length:Meters " long" {
    return { strip: { kind: "fire", thickness, length, range: length } };
  }

Meters = @Count " meter" "s"?

Reminder
  = meaning:OnTheMap End { return { ...meaning, ...reminder }; }
  / "rank must be half the ap of a fighting companion" { return { ...traits("ranksForms"), ...reminder }; }
  / ("1 item" Per "rank" / "move" Colon Prose / Story Prose) { return reminder; }
  / ("summon " / "animate ") Prose { return { ...traits("priceVaries"), ...reminder }; }

// How the book's clauses begin where they tell what happens and leave the rest to the GM.
Story
  = "create " / "make a " / "carry " / "commune " / "see the " / "crawl "
  / "no darkness " / "area becomes " / "thorns grow " / "the chest " / "targets can " / "for 1 minute"
  / "but target flammable" / "success" Colon "sense "

Prose = [^;]+

State
  = $( "cover" / "darkness" / "dead" / "defending" / "disarmed" / "distracted" / "dying" / "evading"
     / "exposed" / "grabbed" / "healed" / "healthy" / "immobilized" / "injured" / "intimidated"
     / "prone" / "rushed" / "stunned" / "weightless" )

Persona
  = $( "chaotic" / "chaste" / "courageous" / "cowardly" / "diligent" / "envious" / "gluttonous"
     / "humble" / "kind" / "lawful" / "lustful" / "proud" / "slothful" / "temperate" )

Defense
  = "agi" "lity"? { return "agility"; }
  / "per" "ception"? { return "perception"; }
  / "str" "ength"? { return "strength"; }

Range = $("melee" / "ranged")
Terrain = $("climbing" / "flying" / "diving" / "burrowing")
Crd = "crd" / "coordination"
Pwr = "pwr" / "power"

Signed = sign:[+-] _ count:Count { return sign === "-" ? -count : count; }
Count = digits:$[0-9]|1..3| { return Number(digits); }
Several = digits:$([1-9] [0-9]?) { return Number(digits); }

And = Comma ("and " / "but ")? / " and " / " but "
Versus = _ ("vs" "."? / "versus") _
Comma = _ "," _
Colon = _ ":" _
Per = _ "/" _ / " per "
Plus = "+" _
Half = "½" _
_ = " "?

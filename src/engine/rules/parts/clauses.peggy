// One typed clause, tidied, as the parts that it stands for. Names come back as words, for `clauses.ts` to look up.

{{
  const SIDES = { you: { when: "use", on: "self" }, target: { when: "use", on: "target" } };
  const merged = (pieces) => Object.assign({}, ...pieces);
}}

Clause = @(@Limit End / @Defences End / @HalfOnMiss End / @Triggered End)

End = _ "."? _ !.

Limit
  = "recharge"i "s"i? On? value:(_ @$[1-6] (_ "-" _ "6" / _ "+" / " or more"i / " or 6"i)?)? {
      return [{ kind: "recharge", value: Number(value ?? 5) }];
    }
  / value:Count " use"i "s"i? Per per:Period { return [{ kind: "uses", value, per }]; }
  / ("used up"i / "consumed"i) { return [{ kind: "consumed" }]; }
  / "only "i ("against "i / "vs"i "."? " ") onlyIf:Words { return [{ kind: "condition", onlyIf }]; }
  / "range "i length:Length { return [{ kind: "range", length }]; }
  / "burst "i length:Length { return [{ kind: "area", length }]; }

On = " on"i " a"i?
Period = ("fight"i / "encounter"i) { return "fight"; } / ("rest"i / "day"i) { return "rest"; }

Defences = kind:Defence names:Words|1.., And| { return names.map((against) => ({ kind, against })); }

Defence
  = ("resistant to "i / "resistance to "i / "resists "i / "resist "i) { return "resistance"; }
  / ("immune to "i / "immunity to "i) { return "immunity"; }
  / ("weak to "i / "weakness to "i / "vulnerable to "i) { return "weakness"; }

HalfOnMiss = Half On " miss"i { return [{ kind: "damage", when: "miss", on: "target", isHalf: true }]; }

Triggered = ("and "i / "but "i)? trigger:(@Trigger _ ":" _)? results:Result|1.., And| {
  return results.map((result) => ({ ...trigger, ...result }));
}

Trigger
  = side:$("you"i / "target"i) { return SIDES[side.toLowerCase()]; }
  / when:When { return { when }; }

When
  = "when hit in melee"i { return "struckInMelee"; }
  / "when hit"i { return "struck"; }
  / "at "i? "the "i? ("start of "i Whose? "turn"i / "turn start"i) { return "turnStart"; }
  / "at "i? "the "i? ("end of "i Whose? "turn"i / "turn end"i) { return "turnEnd"; }
  / "while "i? "worn"i { return "worn"; }
  / ("on a "i / "on "i)? when:$("use"i / "hit"i / "miss"i / "critical"i) " hit"i? { return when.toLowerCase(); }

Whose = "your "i / "its "i / "each "i / "a "i

Result = who:Who? what:What riders:(OnlyIf / Save)* { return merged([who, what, ...riders]); }

Who
  = "you "i { return { on: "self" }; }
  / ("target "i / "attacker "i) { return { on: "target" }; }

What
  = Half { return { kind: "damage", isHalf: true }; }
  / ("heal"i / "recover"i) "s"i? " " dice:Dice " hp"i? repeats:EachTurn? {
      return { kind: "healing", dice, ...repeats };
    }
  / kind:$("push"i / "pull"i) ("ed"i / "es"i / "s"i)? length:(" " @Length)? !Letter {
      return { kind: kind.toLowerCase(), length: length ?? { count: 1, unit: "sq" } };
    }
  / "summons "i creature:Name { return { kind: "summons", creature }; }
  / "light "i length:Length { return { kind: "light", when: "worn", length }; }
  / Damage
  / sign:[+-] _ count:Count " to"i? " " stat:Stat duration:Duration? {
      return { kind: "modifier", value: sign === "-" ? -count : count, stat, ...duration };
    }
  / state:Words value:(" at strength "i @Count)? duration:Duration? {
      return { kind: "state", state, value: value ?? 0, until: "fight", ...duration };
    }

// A flat amount must say that it is damage, or "+2 dodge" would be two points of it.
Damage
  = "+"? _ dice:Dice damageType:(" " !(("damage"i / "to"i) !Letter) @$Word)? isNamed:" damage"i? repeats:EachTurn?
    &{ return Boolean(isNamed) || /d/i.test(dice); } {
      return { kind: "damage", dice, damageType: damageType ?? "", ...repeats };
    }

EachTurn = (" each "i / " every "i / Per) ("turn"i / "round"i) duration:Duration? {
  return { isEachTurn: true, until: "fight", ...duration };
}

Duration
  = " for"i? " " turns:Count (" turn"i / " round"i) "s"i? { return { until: "turns", turns }; }
  / (" permanently"i / " for the fight"i) { return { until: "fight" }; }
  / " until removed"i { return { until: "removal" }; }

OnlyIf = " if target "i "is "i? onlyIf:Words { return { onlyIf }; }
Save = " unless "i save:$Word " save "i "dc "i? dc:Count { return { save, dc }; }

Length = count:Count unit:(_ @Unit)? { return { count, unit }; }

Unit
  = ("meter"i / "metre"i) "s"i? { return "m"; }
  / ("square"i "s"i? / "sq"i) { return "sq"; }
  / ("feet"i / "foot"i / "ft"i) { return "ft"; }
  / "m"i !Letter { return "m"; }

Half = ("half"i / "½") " damage"i?
Dice = $(Term (_ [+-] _ Term)*)
Term = [0-9]|0..4| "d"i [0-9]|1..4| / [0-9]|1..4|
Count = digits:$[0-9]|1..4| { return Number(digits); }

// A name with a comma in it, as the bestiary has many, runs to the clause's end.
Name = $(!(" if target "i / End) .)+

Stat = $(Letter (!(Duration / OnlyIf / Save / And / End) [a-z0-9 ]i)*)

// Any other name stops at a word that the notation itself uses.
Words = $(Word|1..4, " "|)
Word = !(Reserved !Letter) Letter (Letter / [0-9'-])*
Reserved
  = "and"i / "or"i / "for"i / "until"i / "permanently"i / "each"i / "every"i / "per"i (" turn"i / " round"i)
  / "if"i / "unless"i / "at"i

And = _ "," _ ("and "i / "or "i)? / " and "i / " or "i
Per = _ "/" _ / " per "i / " a "i
Letter = [a-z]i
_ = " "?

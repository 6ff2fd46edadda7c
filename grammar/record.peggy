// One statement of a game record. packages/language/record/read.ts has already cut the record into
// statements and taken off comments and outer spaces. The shapes built here are typed there.

{{
const lower = (text) => text.toLowerCase().replace(/\s+/, ' ');
}}

Statement
  = kind:("note"i / "rule"i) Colon text:$.* { return { [lower(kind)]: text } }
  / "format"i Colon &[1-9] format:Digits { return { format } }
  / "players"i Colon players:Players { return { players } }
  / "totals"i Colon totals:(sign:Sign? total:Digits { return (sign ?? 1) * total || 0 })|1.., Comma| { return { totals } }
  / move:Move End { return { move } }
  / player:Name Colon move:Move End { return { move, player } }

// Only the game can tell a kind of die from a face, or a counter from the end of a player's name.
// The faces are copied to shed the spare room of a grown array: a record may hold a million.
Move
  = type:("roll"i / "keep"i) faces:(Separator @Face)* { return { type: lower(type), faces: faces.slice() } }
  / "score"i __ box:Name { return { type: 'score', box } }
  / type:($("take"i __ "from"i) / "pick"i / "join"i / "leave"i / "rejoin"i) __ name:Name { return { type: lower(type), name } }
  / "choose"i __ button:Name { return { type: 'choose', button } }
  / "say"i __ value:(Points / Face) { return { type: 'say', value } }
  / "shut"i tiles:(Separator @Digits)+ { return { type: 'shut', tiles } }
  / "write"i __ points:Points box:(__ "in"i __ @(Quoted / $(!AsJoker Bit)+))? joker:AsJoker?
    { return { type: 'write', points, ...(box != null && { box }), ...(joker && { joker: true }) } }
  / ("farkle"i / "zilch"i / "zonk"i / "bust"i) more:Farkle? { return { type: 'farkle', ...more } }
  / "adjust"i __ name:Quoted !Adjustment __ counter:$(!Adjustment Bit)+ how:Adjustment { return { type: 'adjust', name, counter, ...how } }
  / "adjust"i __ name:(Quoted / $(!Adjustment Bit)+) how:Adjustment { return { type: 'adjust', name, ...how } }
  / type:("bank"i / "stay"i / "insure"i / "piggyback"i / "knock"i / $("play"i __ "on"i) / "split"i / "ride"i / "end"i)
    { return { type: lower(type) } }

Farkle
  = __ "with"i __ dice:Count __ ("dice"i / "die"i) { return { dice } }
  / __ "insured"i __ insured:Points { return { insured } }

// A run of spaces is one step, or looking ahead from each would take their number squared.
Bit = __ / [^:]

AsJoker = __ "as"i __ "joker"i End

Adjustment
  = __ &Sign points:Points End { return { points } }
  / __ "melded"i End { return { melded: true } }

Face = Digits / $[a-zA-Z\u00c0-\u1fff\u200c\u200d\u2030-\uffff]+

Separator = _ ("," / Dash) _ / __

// A quote inside quotes is written twice. Blog software curls the outer ones.
Quoted
  = '"' name:$([^"] / '""')* '"' { return name.replaceAll('""', '"') }
  / [“”„] @$[^“”″]* [“”″]

Name = Quoted / name:$[^:]+ { return name.trim() }

// It is also a parser of its own, for a `players` attribute.
Players = _ @ListedName|1.., Comma|

// Something may follow the quotes, as in "Zoë, Jr." (bot).
ListedName = quoted:Quoted? rest:$[^,]* { return (quoted ?? '') + rest.trimEnd() }

Points = sign:Sign? _ digits:$([0-9]+ ([,. \u00a0\u202f] [0-9]|3|)*) (_ ("points"i / "pts"i))?
  { return (sign ?? 1) * digits.replace(/\D/g, '') || 0 }

Sign = "+" { return 1 } / Dash { return -1 }

Count = Digits / word:$[a-z]i+ &{ return options.small.includes(lower(word)) } { return options.small.indexOf(lower(word)) }

Digits = digits:$[0-9]+ { return +digits }

Dash = [-\u2010-\u2015\u2212]

Colon = _ ":" _

Comma = _ "," _

End = "."? !.

_ = __?

__ = [ \t\r\n\u00a0\u2000-\u200a\u202f\u3000]+

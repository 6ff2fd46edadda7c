// One statement of a rule file. packages/language/text.ts has already cut the file into statements,
// taken off comments, bullets and closing stops, straightened quotes and dashes, and left single
// spaces. Every token eats the space after it. The shapes built here are typed in
// packages/language/rules/meaning.ts.
//
// options.sides     the game's faces
// options.words     its word faces, and those of the rules beneath it
// options.counters  the names of its counters; options.answers, the words that `ask` offers
// options.boxes     the names of its boxes; each `box NAME` term has become `box`, a NUL and an index
// options.isNameWord  whether a word may be part of a counter's name
// options.general   true to read counters, conditions and all that goes with them. A line is first
//                   read without, so that a face or a name can never change what an older file means
// options.guess     true to take any word for a counter or a box, to find one that is not declared
// options.inside    true to read a statement that other text follows

{{
const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(' ');
const RESERVED =
  /^(or|and?|with|[io]n|to|off?|is|are|then|no(ne)?|any|each|single|exactly|box|straight|(pair|triplet?)s?)$/i;


const lower = (text) => text.toLowerCase().trim();
const small = (word) => SMALL.indexOf(lower(word));
const canonical = (text) =>
  lower(text)
    .replace('chip', 'token')
    .replace(/zilch|zonk|bust/, 'farkle')
    .replace(/opening|get on the board/, 'meld');

const wordFace = (word, words) => words.find((face) => lower(face) == lower(word));
const pluralFace = (word, words) =>
  wordFace(word, words)
    ? undefined
    : [/'?s$/i, /es$/i]
        .map((ending) => (ending.test(word) ? word.replace(ending, '') : ''))
        .map((stem) => (small(stem) < 0 ? wordFace(stem, words) : small(stem)))
        .find((face) => face != null);

// Lengths are capped just past any limit, so that a huge number costs nothing.
const times = (length, make) => Array.from({ length: Math.min(length, 21) }, (_, at) => make(at));
const grouped = (faces) =>
  [...new Set(faces)].map((face) => ({ size: faces.filter((die) => die === face).length, face }));
const twoReadings = (...readings) => [{ readings }];

const number = (value) => ({ kind: 'number', value });
const TERMS = { 'sum of open tiles': 'open tiles', pot: 'kitty', center: 'kitty', centre: 'kitty' };
const chain = (first, rest) => rest.reduce((left, [kind, right]) => ({ kind, left, right }), first);
}}

Start = @Statement @$.*

// [kind, value, left side]. A value of null is `off`.
Statement
  = setting:(General @GeneralSetting End / @Setting End) { return [canonical(setting[0]), setting[1]] }
  / line:(@(Box / Section / Bonus / Trigger / Guard) End / General @Declaration End)
    { return [lower(line[0]), line[2], line[1]] }
  / left:ScoringPattern Sign value:(Off / @Amount End) { return ['line', value, left] }

End = !. / &{ return options.inside }

General = &{ return options.general }

// Settings ---------------------------------------------------------------------------------------

Setting
  = @$("game"i / "note"i / "based on"i / "joker box"i / "call a "i Farkle) _ Sign @(Off / Text)
  / @$("dice"i / Token "s"i / "ante"i / "joker bonus"i) _ Sign @(Off / Number)
  / @("meld"i / "opening"i / "get on the board"i / "minimum"i) _ Sign @(Off / Least)
  / @("negative totals"i / "insurance"i / "greedy"i / "buck up"i) _ Sign @(Off / On)
  / @"players"i _ Sign @(Off / Players)
  / @"faces"i _ Sign @(Off / Sides)
  / @"rolls"i _ Sign @(Off / Number / "any"i _ { return null })
  / @"score"i _ Sign @(Off / Amount)
  / @"qualify"i _ Sign @(Off / Qualifiers)
  / @"target"i _ Sign @(Off / Target)
  / @"example"i _ Sign @(Off / Example)
  / @"rounds"i _ Sign @Number
  / @"tie"i _ Sign @(Off / words:("first to get there"i / "shared"i) _ { return [lower(words)] })
  / @"piggyback"i _ Sign @On
  / @"winner"i _ Sign "first to win "i @Number "round"i "s"i? _
  / choice:Choice _ { return [choice[0], choice[1] && canonical(choice[1])] }

Choice
  = @"keep"i _ Sign
    @(Off / $("all "i? "scoring dice"i) / "at least one die"i / "exactly one die"i / "any dice"i / "nothing"i)
  / @"dice to roll"i _ Sign @(Off / "all"i / $("one per "i Token))
  / @"hot dice"i _ Sign @(Off { return 'off' } / "optional"i / "forced"i)
  / @"piggyback"i _ Sign @(Off / "once melded"i)
  / @"joker"i _ Sign @(Off { return 'off' } / "forced"i / "free"i)
  / @"rounds"i _ Sign @(Off / "until called"i)
  / @"round starter"i _ Sign @(Off / "first seat"i / "next player"i / "last winner"i)
  / @"round winner"i _ Sign @(Off / "highest score"i / "lowest score"i)
  / @"tied round"i _ Sign @(Off / "nobody wins"i / "shared"i / "split or ride"i)
  / @"knock"i _ Sign @(Off / "automatic"i / "optional"i)
  / @"last round"i _ Sign
    @( Off { return 'none' } / "one turn each"i / "roll until ahead"i / "one roll each"i
     / "finish the round"i / "until the lead holds"i )
  / @"winner"i _ Sign
    @( Off / "highest total"i / "lowest total"i / "most rounds won"i
     / $(("most "i / "last player with "i) Token "s"i) / $("holder of the last "i Token) )

GeneralSetting
  = @("meld"i / "opening"i / "get on the board"i / "minimum"i) _ Sign @LeastAmount
  / @"rolls"i _ Sign @Amount
  / @"target"i _ Sign
    @("exactly "i points:Amount { return { points, exact: true } } / points:LeastAmount { return { points, exact: false } })
  / @"dice to roll"i _ Sign @DiceToRoll
  / "dice"i _ Sign set:KindCounts { return ['dice set', set] }
  / @"cup"i _ Sign @(Off / KindCounts)
  / @"weights"i _ Sign @(Off / Weights)
  / @"wild"i _ Sign @(Off / AnyFace)
  / @"tiles"i _ Sign @(Off / Range / !Dashed @Count|1.., Separator|)
  / Kitty _ Sign tokens:(Off / Number) { return ['kitty', tokens] }
  / Farkle "e"i? "s"i _ Sign value:(Off { return 'off' } / On) { return ['farkles', value] }
  / @"winner"i _ Sign @ByCounter
  / @"tie"i _ Sign @TieBreak|1.., Then|
  / choice:GeneralChoice _ { return [choice[0], choice[1] && lower(choice[1])] }

GeneralChoice
  = @"keep"i _ Sign @"all or none"i
  / @"turns"i _ Sign @(Off / "together"i / "one at a time"i)
  / @"round length"i _ Sign @(Off / "one turn each"i / "until won"i)
  / @"round starter"i _ Sign @"last loser"i
  / @"tied round"i _ Sign @"the tied play again"i
  / @"tied losers"i _ Sign @(Off / "all lose"i / "play again"i)
  / @"winner"i _ Sign @"last player in"i

LeastAmount = "more than "i left:Amount { return { kind: '+', left, right: number(1) } } / Amount

// "1-9" was most likely meant as a range, and not as two tiles or a subtraction.
Dashed = Count "-" " "? Count End

DiceToRoll = !Dashed first:Amount second:("to "i @Amount)? { return second ? { fewest: first, most: second } : { most: first } }

KindCounts = (count:Count name:Word _ { return { count, name } })|1.., ("," " "? ("and"i _)? / "and"i _)|

Weights = Count|1.., ("," " "?)?|

ByCounter = most:("most "i / "fewest "i) counter:CounterName { return { most: lower(most) == 'most', counter } }

TieBreak
  = words:("first to get there"i / "last to get there"i / "highest total"i / "the tied play on"i / "shared"i) _
    { return lower(words) }
  / ByCounter

Then = Comma "then"i _

Off = ("off"i _ End / ("none"i / "no"i) !.) { return null }

On = ("on"i / "yes"i) _ { return 'on' }

Text = &{ return options.inside } @$([^ ]+ " "?) / $.+

Least = "more than "i least:Number { return least + 1 } / Number

Target = "exactly "i points:Number { return { points, exact: true } }
  / points:Least { return { points, exact: false } }

Players
  = min:Number "or more"i _ { return { min } }
  / min:Number max:("to "i @Number)? { return { min, max: max ?? min } }

Sides = Range / low:Digits "-" " "? high:Digits !. { return twoReadings(low + ' to ' + high, low + ' ' + high) }
  / Side|1.., Separator|

Side = Count / @word:Word _ !Sign !{ return RESERVED.test(word) || pluralFace(word, []) }

Qualifiers
  = dice:Qualifier|2.., "then"i _| { return { dice, inOrder: true } }
  / dice:Qualifier|1.., "and"i _| { return { dice, inOrder: false } }

Qualifier = Article @AnyFace / AnyFace

Example
  = dice:Dice box:("in "i @Name)? Sign points:(Farkle _ { return 'farkle' } / "-" loss:Number { return -loss } / Number)
    { return { dice, ...(box && { box }), points } }

Dice = @Joined !(Separator AnyFace) / AnyFace|1.., Separator|

// Lines with a name, an event or a condition on the left: [kind, left side, value] ---------------

Box = @"box "i @Name Sign @(Off / Options)

Options = Option|1.., "," " "? "or"i _|

Option = pattern:(@Pattern Sign)? amount:Amount { return { ...(pattern && { pattern }), amount } }

// Box names may contain "to", so the checker finds where the first one ends.
Section = @"section "i @Name Sign @(Off / $((!"to "i NameWord)* "to "i Text))

Bonus = @"bonus "i @Name Sign @(Off / BonusTerms)

BonusTerms = points:Number "when "i section:$(!(Reaches End) NameWord)+ reaches:Reaches
  { return { points, section: section.trim(), reaches } }

Reaches = "reaches "i @Number

Name = name:$(!Sign NameWord)+ { return name.trim() }

NameWord = [^ :=\0]+ " "?

// One that a condition may follow.
ShortName = name:$(!(Sign / If / FromTime) ([^ :=,\0]+ / ",") " "?)+ { return name.trim() }

Declaration
  = @"hand "i @Name Sign @(Off / Options)
  / @"column "i @Name Sign @(Off / Column)
  / @"die "i @Word _ Sign @(Off / Sides)
  / @"weights of "i @Word _ Sign @(Off / Weights)
  / @"value of "i @AnyFace Sign @(Off / Signed)
  / flags:(@("hidden"i / "shared"i) " ")* "counter "i name:Name Sign start:(Off / CounterStart)
    { return ['counter', name, start && { ...start, ...Object.fromEntries(flags.map((flag) => [lower(flag), true])) }] }

CounterStart = start:Signed each:(Comma "each "i @("turn"i / "round"i) _)? { return { start, ...(each && { each: lower(each) }) } }

Signed = "-" " "? loss:Number { return -loss || 0 } / Number

Column = ColumnWay|1.., "and"i _|

ColumnWay
  = words:("plain"i / "top to bottom"i / "bottom to top"i / "first roll only"i) _ { return lower(words) }
  / ([*×] / "times"i / "x"i) " "? @Count

Trigger = event:Event Sign effects:(Off / Effect|1.., "and"i _|) { return ['when', event, effects] }

Event
  = "for each "i face:AnyFace test:Provided { return { on: { kind: 'each', face }, ...test } }
  / General "for each die"i _ test:Provided { return { on: { kind: 'each die' }, ...test } }
  / General "you may "i name:ShortName test:Provided { return { on: { kind: 'button', name }, ...test } }
  / "when "i on:("you "i @Occasion / General @GeneralOccasion) inARow:InARow? fromTime:FromTime? test:Provided
    { return { on, ...(inARow != null && { inARow }), ...(fromTime != null && { fromTime }), ...test } }

Provided = (General If condition:Condition { return { if: condition } })?

If = Comma "if"i _

Occasion
  = "roll"i _ !(General FromTime) pattern:Sought { return { kind: 'roll', pattern } }
  / "finish with"i _ pattern:Pattern { return { kind: 'finish', pattern } }
  / Farkle _ dice:("with "i @DiceCount)? { return { kind: 'farkle', ...(dice != null && { dice }) } }
  / "get hot dice"i _ { return { kind: 'hot dice' } }
  / "fail to qualify"i _ { return { kind: 'fail to qualify' } }
  / "land on a rival's total"i _ { return { kind: 'land' } }

GeneralOccasion
  = "you "i kind:("roll"i / "keep"i) _ pattern:(!FromTime @Sought)? { return { kind: lower(kind), ...(pattern && { pattern }) } }
  / "you "i ("score"i / "bank"i) _ box:("in "i @ShortName)? { return { kind: 'score', ...(box && { box }) } }
  / "you "i how:("win"i / "lose"i) " the round"i _ { return { kind: lower(how) + ' round' } }
  / ("your "i / "the "i) kind:("turn starts"i / "turn ends"i / "game ends"i) _ { return { kind: lower(kind) } }

Sought = (Exactly / Alternative)|1.., Or|

InARow = @Count "time"i "s"i? " in a row"i _

FromTime = @Count "or more times"i _

Effect = General "make "i who:Who effect:OneEffect { return { kind: 'make', who, effect } } / OneEffect

// "lose the round" does not mean as many points as the round's number.
OneEffect
  = TokenEffect
  / General @CounterEffect
  / kind:(PlainEffect / General @GeneralEffect) _ { return { kind } }
  / !("lose the round"i _ (!. / "and"i _)) kind:("gain"i / "lose"i) _ amount:Amount { return { kind: lower(kind), amount } }

PlainEffect
  = "lose all points"i { return 'lose all' }
  / Farkle { return 'farkle' }
  / "win the game"i { return 'win' }
  / "they go back to their previous total"i { return 'send back' }
  / "take the "i Kitty { return 'take kitty' }

GeneralEffect
  = words:("go again"i / "go out safe"i / "go out"i) { return lower(words) }
  / "the roll does not count"i { return 'reroll' }
  / "miss a turn"i { return 'miss' }
  / "cross out a box"i { return 'cross out' }
  / "win the round"i { return 'win round' }

TokenEffect
  = "pass "i amount:Tokens side:("left"i / "right"i) _ { return { kind: 'pass ' + lower(side), amount } }
  / "put "i amount:Tokens "in the "i Kitty _ { return { kind: 'feed kitty', amount } }
  / "take "i amount:Tokens "from "i who:(General @Who / ARival / General "the "i Kitty _ { return null })
    { return who ? { kind: 'take tokens', amount, who } : { kind: 'draw tokens', amount } }
  / General "give "i amount:Tokens "to "i who:Who { return { kind: 'give tokens', amount, who } }

Tokens
  = "a "i Token _ { return number(1) }
  / General @(count:Number { return number(count) } / Bracket) Token "s"i? _

CounterEffect
  = "add "i amount:Amount "to "i target:Changed { return { kind: 'add', amount, ...target } }
  / "take "i amount:Amount "from "i target:Changed { return { kind: 'take', amount, ...target } }
  / "set "i target:Changed "to "i amount:Amount { return { kind: 'set', amount, ...target } }
  / "ask for "i Whose? counter:CounterName "from "i asked:Asked { return { counter, ...asked } }

// With no counter, it is the turn points that change.
Changed = Whose? @("turn points"i _ { return {} } / counter:CounterName { return { counter } })

Asked
  = words:(@word:Word _ &{ return options.isNameWord(word) })|2.., "," " "? Or?|
    { return { kind: 'ask word', words: words.map((word) => wordFace(word, options.answers) ?? word) } }
  / amount:Amount "to "i upTo:Amount { return { kind: 'ask', amount, upTo } }

Who
  = "each rival whose "i subject:Theirs test:Compared { return { kind: 'whose', test: { subject, ...test } } }
  / "the round's "i how:("winner"i / "loser"i) _ { return { kind: 'round ' + lower(how) } }
  / kind:("each rival"i / "the "i @("next player"i / "previous player"i / "leader"i / "lowest player"i)) _
    { return { kind: lower(kind) } }
  / ARival

ARival = "a rival"i _ { return { kind: 'a rival' } }

Theirs
  = LongCounter
  / kind:("total"i / $(Token "s"i) / "round score"i / "seat"i) _ { return { kind: canonical(kind) } }
  / Counter

Guard
  = @Guarded _ Sign? @Condition @(Sign @Off / "" { return 'on' })
  / @Guarded _ Sign @&Off @Off

Guarded = "stop only if"i / General @("roll only if"i / "keep only if"i)

// Conditions -------------------------------------------------------------------------------------

Condition = (Test|1.., "and"i _|)|1.., Or|

Test
  = General "you "i not:("do not "i / "don't "i)? "have "i pattern:Sought
    { return { kind: 'have', pattern, ...(not && { not: true }) } }
  / General "you started the round"i _ { return { kind: 'started' } }
  / subject:(General @Sum / Quantity) test:Compared { return { subject, ...test } }

Quantity = kind:("turn points"i / "total"i / "new total"i / "dice kept"i / "dice left"i) _ { return { kind: lower(kind) } }

Compared = Sign not:"not "i? comparison:Comparison { return { kind: 'is', ...(not && { not: true }), ...comparison } }

Comparison
  = how:("at least "i / "at most "i / "more than "i / "less than "i / "a multiple of "i) amount:Bound
    { return { how: lower(how), amount } }
  / "from "i amount:Bound "to "i upTo:Bound { return { how: 'from', amount, upTo } }
  / amount:Bound { return { how: 'equal', amount } }

Bound = General @Sum / value:Number { return number(value) }

// Patterns ---------------------------------------------------------------------------------------

Pattern = Alternative|1.., Or|

ScoringPattern = pattern:Pattern kept:(General "using kept dice"i _)?
  { return kept ? pattern.map((shape) => ({ ...shape, usingKept: true })) : pattern }

Alternative
  = "no score in "i inDice:DiceCount first:FirstRoll? { return { kind: 'no score', inDice, ...first } }
  / shape:Shape limits:Limits { return { ...shape, ...limits } }

Exactly = "exactly "i group:(Counted / size:OfAKind { return { size } }) limits:Limits
  { return { kind: 'groups', groups: [group], exactly: true, ...limits } }

Limits = before:FirstRoll? inDice:("in "i @DiceCount)? after:FirstRoll?
  { return { ...(inDice != null && { inDice }), ...before, ...after } }

FirstRoll = "on the first roll"i _ { return { firstRoll: true } }

// A straight has no length until the number of dice is known.
Shape
  = Article? "straight"i _ { return { kind: 'run' } }
  / Article? length:("run of "i @Count / @Count "in a row"i _) { return { kind: 'run', length } }
  / Article? "total of "i total:Count { return { kind: 'total', total } }
  / groups:(Singles / parts:Groups|1.., And| { return parts.flat() }) { return { kind: 'groups', groups } }

// "1s and 5s" may mean each of them, or the two together.
Singles
  = first:Plural And second:Plural { return twoReadings(first + 's or ' + second + 's', first + ' and ' + second) }
  / face:Plural { return [{ size: 1, face }] }

Groups
  = Article? "full"i [ -] "house"i _ { return [{ size: 3 }, { size: 2 }] }
  / Article? size:OfAKind { return [{ size }] }
  / count:(Count / Article { return 1 })? size:Set "s"i? _ { return times(count ?? 1, () => ({ size })) }
  / "any die"i _ { return [{ size: 1 }] }
  / group:Counted { return [group] }
  / faces:Range { return grouped(faces) }
  / List
  / face:((Article? "single "i / "each "i / Article) @AnyFace) { return [{ size: 1, face }] }
  / faces:Joined { return grouped(faces) }
  / face:AnyFace { return [{ size: 1, face }] }

Set = "pair"i { return 2 } / "triple"i "t"i? { return 3 }

OfAKind = @Count "-"? "of"i [ -] "a"i [ -] "kind"i _

Counted
  = size:Count face:Plural { return { size, face } }
  / size:Small face:AnyFace { return { size, face } }

Range = low:Count "to "i high:Count &{ return high > low } { return times(high - low + 1, (at) => low + at) }

// With only two faces, the first might be a count, an article or the start of a range.
List
  = faces:Face|2.., "," " "?| { return grouped(faces) }
  / faces:Face|2.., "-" " "?|
    {
      const [low, high, third] = faces;
      return third == null && high > low + 1 ? twoReadings(low + ' to ' + high, low + ' and ' + high) : grouped(faces);
    }
  / !(Article [1-6] ![0-9] " "? !Face) faces:Face|2..|
    {
      const [first, face, third] = faces;
      return third == null && /^(\d+|a)$/i.test(first) && (first != 2 || face != 2)
        ? twoReadings((SMALL[first] ?? (+first || 'one')) + ' ' + face + (first > 1 ? 's' : ''), first + ',' + face)
        : grouped(faces);
    }

// 12345 is five dice, where no face has two digits. 100 is not three, unless 0 is a face.
Joined = !Plural dice:(digit:[0-9] { return +digit })|2..| " "?
  &{ return !options.sides.some((face) => face > 9) && dice.every((die) => options.sides.includes(die)) }
  { return dice }

Face
  = !(InARow / FromTime / Plural) @Digits
  / word:Word _ &{ return wordFace(word, options.words) } { return wordFace(word, options.words) }

AnyFace = Face / Small

Plural
  = face:$[0-9]+ "'"? "s"i _ { return +face }
  / word:$(Word "'s"i?) _ &{ return pluralFace(word, options.words) != null } { return pluralFace(word, options.words) }

DiceCount = @Count ("dice"i / "die"i) _

// Amounts ----------------------------------------------------------------------------------------

// A bare "triple" could as well mean "three times as much".
// Where an `else` may be left out is for the checker to say.
Amount = !("triple"i !.) amount:Sum tail:IfElse?
  { return tail ? { kind: 'if', amount, ...tail } : amount }

IfElse = General If condition:Condition otherwise:(Comma "else"i _ @Amount)?
  { return { if: condition, ...(otherwise && { else: otherwise }) } }

Sum = first:Product rest:(@[+-] " "? @Product)* { return chain(first, rest) }

Product = first:Term rest:(@Operator " "? @Term)* { return chain(first, rest) }

Operator = "/" / ([*×] / ("x"i / "times"i) _) { return 'x' }

Term = words:(@("double"i / "twice"i / "half"i) _)* atom:Atom
  { return chain(atom, words.reverse().map((word) => [lower(word) == 'half' ? '/' : 'x', number(2)])) }

Atom = Bracket / General Whose? @(LongCounter / GameTerm / DiceTerm / Counter) / DiceTerm

Bracket = "(" " "? @Amount ")" " "?

Whose = "the "i / "your "i

GameTerm
  = "number of dice showing "i amount:Term { return { kind: 'showing', amount } }
  / "number of "i face:Plural { return { kind: 'number of', face } }
  / "box \0"i at:Digits { return { kind: 'box', box: options.boxes[at] } }
  / Guess "box "i box:$AnyName+ { return { kind: 'box', box: box.trim() } }
  / words:( "round score"i / "round"i / "total"i / $(Token "s"i) / "seat"i / "turn points"i / "new total"i
          / "dice kept"i / "dice left"i / "rolls made"i / Kitty / "players"i / "highest die"i / "lowest die"i
          / "sum of open tiles"i ) _
    { return { kind: TERMS[lower(words)] ?? canonical(words) } }

// A name of several words is tried before the terms, and one of a single word after them.
LongCounter = counter:LongName { return { kind: 'counter', counter } }

Counter
  = word:Word _ &{ return wordFace(word, options.answers) } { return { kind: 'word', word: wordFace(word, options.answers) } }
  / counter:CounterName { return { kind: 'counter', counter } }

LongName
  = @name:$Word|3, " "| _ &{ return wordFace(name, options.counters) }
  / @name:$Word|2, " "| _ &{ return wordFace(name, options.counters) }

CounterName
  = LongName
  / @name:Word _ &{ return wordFace(name, options.counters) }
  / Guess name:$AnyName|1..3| { return name.trim() }

Guess = &{ return options.guess }

AnyName = word:Word _ &{ return options.isNameWord(word) }

DiceTerm
  = "the "i? size:(OfAKind / @Set _) ("value"i _)? { return { kind: 'alike', size } }
  / value:Number { return number(value) }
  / "sum of all dice"i _ { return { kind: 'sum of all' } }
  / "sum of the other dice"i _ { return { kind: 'sum of others' } }
  / "sum of "i face:Plural { return { kind: 'sum of', face } }
  / kind:(@"face"i " value"i? / "sum"i / "times"i) _ { return { kind: lower(kind) } }

// Words and numbers ------------------------------------------------------------------------------

Number = @(Thousands / Count) (("point"i / "pt"i) "s"i? _)?

Thousands
  = digits:$([1-9] [0-9]|0..2| (("," Triad)+ / ("." Triad)+ / (" " Triad)+)) " "?
    { return +digits.replace(/\D/g, '') }

Triad = [0-9]|3| ![0-9]

Count = Digits / Small

Digits = digits:$[0-9]+ " "? { return +digits }

Small = word:Word _ &{ return small(word) >= 0 } { return small(word) }

Sign = ([:=] / ("is"i / "are"i) _ ("worth"i _)?) " "?

Comma = ("," " "?)?

Separator = ([,-] " "?)?

And = ("and"i / "with"i) _ / "+" " "?

Or = "or"i _

Article = "a "i / "an "i

Farkle = "farkle"i / "zilch"i / "zonk"i / "bust"i

Token = "token"i / "chip"i

Kitty = "kitty"i / "pot"i / "center"i / "centre"i

Word = $Letter+

// Any script's letters, and pictures; not the times sign or the bullet.
Letter = [a-zA-Z\u00c0-\u00d6\u00d8-\u1fff\u200c\u200d\u2030-\uffff]

// The end of a word.
_ = !Letter " "?

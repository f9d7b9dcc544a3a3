# How players talk in English. docs/listening.md explains the lists and how to write a pattern.

lists:
  # Words that any pattern passes over, and those of them that reverse it.
  filler: [is, s, are, re, am, be, being, been, has been, seems, seem, seemed, seeming, looks, look, looking, sounds,
    sound, sounding, so, feels, feel, smells, reads, acts, acting, act, playing, plays, appears, comes across, like,
    as, gotta be, has to be, got to be, might be, could be, must be, to be, has to, have to, got to, gotta, must,
    might, may, could, can, would, should, will, shall, going to, gonna, a, an, the, our, another, one of, other,
    second, also, too, both, all, either, still, just, only, really, rly, very, super, pretty, quite, kinda, kind of,
    sorta, sort of, bit, little, lil, way, mad, hella, awfully, extremely, totally, completely, fully, absolutely,
    definitely, definetly, definately, defo, def, deffo, certainly, clearly, obviously, obv, obvi, obvs, obvious,
    surely, for sure, sure, probably, prob, probs, prolly, likely, most, more, maybe, perhaps, possibly, honestly,
    actually, literally, seriously, lowkey, highkey, basically, always, indeed, even, ever, 100%, "100", real, true,
    total, big, huge, such, damn, fucking, freaking, dirty, filthy, confirmed, conf, lock, locked, hard, solid,
    strong, strongly, slightly, somewhat, suddenly, lately, rather, think, thinks that, thinking, i think,
    im thinking, believe that, i guess, guess, reckon, i reckon, i bet, bet, i have a feeling, have a feeling,
    got a feeling, i believe the, we know, af, as hell, giving, i feel, i feel like, i swear, i know, i say, i said,
    id say, i would say, i told you, told you, im telling you, im sure, i am sure, im pretty sure, i am pretty sure,
    pretty sure, convinced, im convinced, trust me, believe me, that, imo, imho, tbh, ngl, btw, fwiw, lol, lmao, haha,
    fr, ok, okay, well, yeah, yes, yep, yea, hmm, hm, um, uh, oh, ah, guys, people, everyone, everybody, folks, yall,
    please, pls, plz, now, rn, today, tonight, tomorrow, this time, this round, next round, for now, right now, next,
    first, again, already, then, here, do, does, to me, for me, from me, in my opinion, at all, anyway, i mean,
    why not, number, seat, player, bro, dude, man, quick, totes, deadass, pretty much, almost, nearly, no doubt,
    without a doubt, by far, def a, most likely, best bet, personally, frankly, i suppose, i assume, i figure,
    i feel that, i do, in my book, calling it, mark my words, tho, ig, innit, thou, th, teh, da, de, ze, some,
    remaining, final, actual, resident, certified, straight up, plain, flat out, 90%, 99%, 80%, 110%, 1000%, alright,
    classic, typical, textbook, i agree that, i agree, agree that, starting to think, beginning to think,
    im starting to think, over here, in here, out here, for real, at this point, so far, all game, all day,
    lets be honest, come on, r, tjink, thnk, thik, tink, thinkk, i tell you, starting to, beginning to, tbf, anymore,
    mostly, either way, by now, last, turned out, turns out, right here, as usual, for once, consider, considering,
    might as well, have been, should have, shouldve, i can tell, i fear, im afraid, i promise, genuinely, truly,
    increasingly, incredibly, highly, deeply, insanely, proper, bloody, tad, mighty, fairly, reasonably, essentially,
    practically, guaranteed, positive, im positive, im certain, certain, i could see, i can see, could see, my guy,
    mate, friends, lads, happen to be, happens to be, no question, no questions asked, if you ask me, better yet,
    end of story, period, full stop, mr, mrs, good old, hands down, all along, through and through, as always,
    once again, to me at least, for certain, asap, immediately, straight away, tells me, something tells me,
    strikes me, strikes me as, comes off, i find, world where, in favour of, in favor of, im all for, all for]
  not: [not, isnt, arent, aint, dont, doesnt, never, cant, cannot, couldnt, wont, wouldnt, shouldnt, no way,
    no chance, no longer, hardly, unlikely, neither, no reason to, no need to, refuse to, least, theres no way,
    no way that, mistake, wrong call, bad idea, a waste, doubt that, highly doubt, zero chance, wasnt, impossible,
    no point, pointless, far from, hasnt, havent, im against, i am against, dont see a world, see no world, no world]
  break: [but, because, cause, cuz, coz, bc, since, and, though, although, however, while, whereas, therefore, so,
    otherwise, or, plus]
  contrast: [but, however, anyway, personally]
  and: [and, or, n, nor, and maybe, or maybe]
  or: [or, nor, or maybe]
  also: [also, maybe]
  aside: [imo, tbh, however]
  that: []
  agree: [right, no, yeah, yes, ok, okay, agreed, agree, eh, surely]
  barrier: [i, im, i am, me, we, us, you, u, youre, he, she, they, who, was, were, if, someone, somebody, everyone,
    nobody, no, one of us, name, nick, found, find, caught, catch, killed, died, dead, against, by, about, hunting,
    finding, after, looking for, called, because, your, whos, what, why, maybe not, won, lost, internet, wifi,
    connection, keyboard, wrong to]
  common: [all, any, who, one, out, off, for, not, now, new, win, won, was, had, has, have, did, get, got, let, see,
    say, said, day, die, died, dead, dad, mom, game, good, bad, kid, guy, way, try, use, yet, too, two, ten, red,
    hey, how, ask, are, can, car, cat, mad, man, may, sad, sit, son, top, fun, far, run, ran, bro, sir, lie, eat, end,
    gone, done, some, same, time, them, then, than, with, from, here, there, hell, help, hard, mean, mine, must, name,
    nice, none, over, part, real, rest, rule, talk, tell, want, well, were, will, wish, word, work, alive, never,
    every, later, early, sorry, party, funny, happy, after, again, about, other, their, those, these, round, night,
    someone, anyone, somebody, nobody, random, killed, murdered, voted]

  # Pronouns.
  i: [i, im, i am, ill, i will, id, ive, we, lets, let us, let s, we re, imma, ima, me too]
  me: [me, im, i am, trust me, believe me]
  im: [im, i am, iam, am]
  he: [he, she, him, her, hes, shes, this guy, that guy]
  they: [they, them, theyre, both of them, those two, these two]
  you: [you, u, ya, youre, ur, your, yours, yourself, urself, youve, youd, youll]
  wh: [who, whos, whom, whose, what, whats, wat, why, whyd, how, hows, where, wheres, when, which, wdym, how come]

  # Numbers beside these count something, and name no seat.
  unit: [min, mins, minute*, sec, secs, second*, hour*, day, days, night, nights, round, rounds, time, times, vote,
    votes, people, players, of, more, left, mafias, mafia, scum, wolves, towns, townies, villagers, cops, claims,
    game, games, year*, coins, v, vs, kills, checks, bucks, dollars, sheriffs, docs, doctors, deaths, bodies, reds,
    innocents, blacks, mafs, killers, guys, things, suspects, points, weeks, pm, words, mislynches]
  counted: [day, night, round, are, only, have, has, got, need, top, last, in, v, vs, your, you, those, these, my,
    all, other, first, us, take, takes, were, had, at least, after, final]
  single: [is, s, isnt, seems, looks, has, was, did, does]
  plural: [are, arent, both, seem, look]

  guilty: [mafia, mafias, maf, mafs, mafioso, mafiosi, mafai, maifa, mafya, maffia, mafi, mob, mobster*, scum, scummy,
    scummiest, scumlean, scumread, scumteam, wolf, wolves, wolfy, werewolf, werewolves, sus, suss, sussy, suspicious,
    suspic*, suspis*, suspec, suspect, suspects, guilty, evil, killer, killers, murderer, murderers, murder, culprit,
    imposter*, impostor*, liar, liars, lying, lies, lied, bluffing, faking, fake, fakeclaiming, shady, fishy, sketchy,
    sketch, dodgy, shifty, bad guy, bad guys, baddie, villain, criminal, traitor, black, serial killer, cult, cultist,
    hiding something, up to something, deflecting, bussing, partners, teaming, in on it, together, team,
    working together, scumslip, dodging, mafioza, mafioso*, gangster, gangsters, goon, godfather, assassin, hitman,
    crook, rat, snake, fraud, phony, mole, baddies, bad one, bad person, bad actor, enemy, anti-town, antitown,
    scumbag, scumbuddy, scumbuddies, buddies, accomplice*, in cahoots, colluding, wolfpack, red flag, red flags,
    bad news, up to no good, full of it, full of shit, bullshitting, bs, cap, capping, murdering, our guy, our man,
    hiding, dirty, one of them, blacks, lier, faker, wolfing, maffy, mafia-like, mafialike, bad egg, playing us,
    fooling us, conning us, other team, dark side, mastermind, psycho, maniac]
  shady: [sus, suss, sussy, suspic*, suspis*, scummy, scummiest, scumm*, wolfy, shady, fishy, sketchy, dodgy, shifty,
    sneaky, lying, liar, lied, lies, bluffing, faking, fake, guilty, evil, slipped, deflect*, dodging, flailing,
    panicking, lurking, bussing, manipulat*, contradict*, worst, desperate, overreacting, scumread*, scumlean*,
    scumtell*, scumslip*, scumlist, sussed, fos, pinging, pings, pinged, stinks, reeks, opportunistic, forced,
    rehearsed, performative, sheeping, parroting, fence sitting, fencesitting, coasting, backpedal*, backtrack*,
    inconsistent, evasive, slimy, slippery, sweating, squirming, cracking, scrambling, twisting, framing, gaslighting,
    fishing, rolefishing, hiding something, red flag, red flags, untrustworthy, dishonest, fraud, phony, bluff, lie,
    fakeclaim*, fake claim, fake claiming, bullshit, gallows, noose, guillotine, chopping block, hit list, shit list,
    radar, overacting, overexplaining, too much, too hard, too fast, too quickly, too easily, cooked, busted,
    caught out, exposed, toast, buddying, pocketing, flip-flop*, flipflop*, waffling, hedging, stalling, omgus*,
    overdefensive, fabricat*, made up, making it up, doesnt add up, off vibes, scum slip, scum tell, distancing,
    misdirect*, shifting blame, sowing doubt, changing the subject, changing subjects, flip flopping, flip flop,
    up to something, up to no good, full of it, doesnt hold up, holes, falls apart, falling apart, fell apart, bogus,
    nonsense, convenient, conveniently, laying low, bandwagoning, bad vibes, bad vibe, weird vibes, weird vibe,
    creeps, gave it away, giveaway, crooked, fooling, scheming, plotting, overcompensating, tryhard, bad sign,
    bad look, outed himself, outed herself, gave himself away, gave herself away, hunch, meets the eye, not adding up,
    smoking gun, suspiciously, let on, lets on, letting on]
  sound: [innocent, inocent, inno, towny, townie, townish, villagery, clean, legit, genuine, honest, trustworthy,
    truthful, sincere, reliable, believable, credible, harmless, townread*, townlean*, towntell*, townslip*,
    townblock, townbloc, towncore, town core, towniest, locktown, obvtown, protown, pro-town, cleared, spotless,
    squeaky, blameless, wrongly accused, being framed, framed, scapegoat, mislynch, good vibes, in the clear,
    off the hook, on our side, one of us, good guy, telling the truth, my trust, my vouch, benefit of the doubt,
    alibi, pure, town vibes, good faith, good people, good egg, above suspicion, beyond suspicion, nothing to hide,
    wrong guy, wrong person, set up, upstanding, neck out]
  odd: [weird, strange, off, odd, quiet, silent, nervous, defensive, aggressive, hostile, eager, pushy, weirdly,
    strangely, oddly, talkative, pushing, loud, agressive, jumpy, twitchy, tense, angry, rude, passive, inactive,
    idle, vague, chatty, bossy, accusatory, stressed, scared, afraid, creepy, different, unusual, off today, panicky,
    hasty, weirdo, strangest, weirdest, quietest, overeager, antsy, edgy, cagey, wishy washy, wishy-washy, flustered,
    rattled]
  innocent: [innocent, inocent, innocents, inno, town, townie, townies, towny, townish, townlean, townread, locktown,
    obvtown, villager, villagers, villagery, citizen, citizens, civilian, civilians, bystander, bystanders, clean,
    clear, cleared, legit, genuine, honest, trustworthy, truthful, telling the truth, good guy, good guys,
    on our side, one of us, safe, green, pure, good ones, good side, on our team, town-aligned, village, nonmafia,
    non-mafia, greens, townreads, blameless, harmless, be trusted, to be trusted]
  fine: [fine, good, ok, okay, alright, cool, solid]
  to_be: [to be]
  takes_object: [for, on, at, to, of, about, with, against, from, by, than, like, over, is, its, was, be, vote, voted,
    voting, kill, killed, killing, lynch, lynched, hang, hanged, trust, trusted, believe, suspect, accuse, accused,
    accusing, blame, blaming, check, checked, save, saved, heal, healed, protect, protected, defend, defending, hate,
    love, know, pick, picked, choose, chose, see, saw, ask, follow, following, shoot, shot, nominate, nominated,
    eliminate, out, pushing, not, mean, reason for]
  hedge: [maybe, perhaps, i think, i guess, probably, im thinking, i bet, lets, i say]
  about_them: [is, s, was, has, did, does, will, would, can, could, might, should, as, died, dead, left, again, too,
    then, next, out, got, killed, maybe, went, quit]
  might_be: [might be, could be, must be]
  i_think: [i think, i guess, i bet, i reckon, probably, definitely, for sure, maybe, obviously, imo]
  eager: [happy, calm, nice, friendly, helpful, excited, confident, relaxed, quick, keen, sure, perfect, active]
  plain: [regular, plain, simple, normal, ordinary, vanilla, poor, humble, mere, boring, lowly, little, old, basic,
    friendly, local, average, powerless, innocent, honest, loyal]
  over_here: [over here, in here]
  no_role: [innocent, loved, hated, fool, saw]

  lynch: [vote, votes, voting, vot, voye, lynch, lynching, hang, hanging, kill, killing, eliminate, eliminating, elim,
    execute, kick, kicking, yeet, eject, remove, nominate, nominating, nom, shoot, get rid of, take out, take down,
    pile on, wagon, bandwagon, string up, boot, jail, rope, go for, go with, going for, going with, go after, push,
    pushing, pressure, switch to, switching to, settle on, votee, vite, voet, vout, lync, hammer, hammering,
    sacrifice, exile, banish, oust, evict, dump, axe, chop, burn, finish, end, flip, target, convict, condemn,
    prosecute, pick, choose, put up, get out, run up, lim, gank, putting up, stringing up, kicking out, voting out,
    voting off, booting, sending home, choosing, picking, targeting, yeeting, ejecting, removing, shooting, executing,
    going after, getting rid of, taking out, piling on, moving to, move to, swapping to, parking on, lock in, lock on,
    locking in, settle for, start with, begin with, vodte, voute, votr, bin, toss, nuke, ditch, guillotine, dunk,
    kick out, throw out, send off, knock out, turbo, put away, lock up, arrest, kil, lets do, lets try, do away with]
  lynched: [out, gone, dead, hanged, hung, lynched, eliminated, executed, on trial, on the block, voted out, in jail,
    up, roped, flipped, removed, kicked, killed, in the ground, swinging, court, trial, prison]
  distrust: [suspect, suspecting, sussing, sus, accuse, accusing, blame, distrust, scumread, scumreading, fos,
    suspicious of, sus of, wary of, eyeing, onto, on to, doubting, suspicion, suspicions, watching, side eyeing,
    side-eyeing, eyes on, eye on, worried about, pointing at, calling out, gunning for, mistrust, leaning toward,
    leaning towards, down with, death to, sussed, not sold on, doubts about, uneasy about, iffy on, iffy about,
    skeptical of, sceptical of, concerned about, leery of, side eye, watch out for, beware, beware of, look out for,
    careful with, points to, point to, pointing to, finger at, lead to, leads to, hunch about, hunch on,
    gut feeling about]
  trust: [trust, trusting, vouch, vouching, townread, townreading, stand with, stand by, backing, side with,
    siding with, vouch for, believe in, stick with, sticking with, clearing, support, faith in, comfortable with,
    no issue with, no problem with, no beef with, rely on, count on, confident in, happy with, fine with, cool with,
    good with, ok with, sold on, team up with, stand behind, i back]
  spare: [spare, save, keep, unvote, lay off, get off, pardon, acquit, release]
  check: [checked, peeked, investigated, inspected, scanned, copped, seered, looked at, looked into, verified,
    sniffed, probed, tested, ran, looked up, peeped, rolechecked, copchecked, saw the role of, checkd, chekced,
    examined, screened, divined, scried]
  thinking: [maybe, gotta be, has to be, got to be, might be, could be, its gotta be, i think, im thinking, i guess, i bet, i say, id say, i reckon, probably, definitely, must be]
  conduct: [iso, posts, post, speech, logic, vote, votes, push, play, claim, story, tone, reaction, opening, entrance,
    defence, defense, case, reasoning, behaviour, behavior, timing, answer, excuse, alibi, reads, argument,
    explanation, silence, voting, vibe, vibes, energy]
  bad: [bad, worse, terrible, awful, horrible, weak, trash, garbage, gross, yikes, ugly, off, weird, odd, strange,
    thin]
  see: [see, seeing, read, reading, picture, imagine, view, consider, have, got, peg, rate, count, call, calling,
    find, make]
  told: [told you, i told you, i said, i knew, knew, called it]
  joke: [jk, kidding, joking, just kidding, as if]
  says: [says, said, saying, thinks, thought, claims, claimed, claiming, believes, reckons, suspects, suspected,
    accuses, accused, accusing, calls, called, calling, wants, wanted, trusts, trusted, vouched, vouches, told, tells,
    insists, swears, knew, knows, blames, blamed, pushed, asked, asks, nominated, nominates, defended, defends,
    attacked, attacks, pushes, clears, scumreads, believed, agrees, agreed, mentioned, wrote, yelled, argues, argued,
    hates, suggested, suggests, figures, considers]
  maybe_says: [think, say, want, believe, claim, suspect, trust, vote, voting, votes, keep, call]
  hey: [hey, hi, hello, yo, oi, ok, okay, so, and, but, well, now, wait, um, hmm, also, alright, cmon, come on]
  demand: [answer, explain, talk, speak, say, tell, claim, defend, prove, respond, reply, comment, reveal, confess,
    admit, name, give, vote, unvote, stop, wake, hurry, convince, share, show, check, protect, heal, justify,
    elaborate, come, go ahead, spill, out with, pick, choose, decide, list, state, post, step, start, write, type,
    sing, own, fess, cough, use, put, get, make, drop, introduce, clarify, describe, present, repeat, swear, promise,
    move, change, switch, hammer, ignore, walk, remind, help us, spit, enlighten, account, report, identify, specify]
  speak_up: [answer, explain, talk, speak, speak up, respond, reply, say something, confess, wake up, answer me,
    claim, spill, talk to us, talk to me, chime in, weigh in, pipe up, come clean, own up, roleclaim, full claim,
    fullclaim, spit it out, start talking, fess up]
  news: [role, claim, thoughts, thought, reads, read, opinion, ideas, idea, result, results, comment, comments,
    defense, defence, suspects, suspicions, anything, vote, info, any, words, last words, explanation, take, input,
    excuse, alibi, story, checks, target, targets, status, theories, theory, guesses, colours, colors, alignment,
    response, answer, reasons, reason, reasoning, case, pick, picks, feelings, view, views, verdict, report, plea,
    final words]

numbers: {3: [three], 4: [four], 5: [five], 6: [six], 7: [seven], 8: [eight], 9: [nine], 10: [ten]}

dialects:
  sport: {red: innocent, reds: innocents}

ignore_clause:
  - "{who} maybe not"
  - "{who}|{he}|{they}|{you}|{role}|someone|somebody|everyone|people|nobody|who [keeps|kept|just] {says}"
  - "everyone|people think|say|want|believe|keep"
  - "{you}|{they} {maybe_says} !me"
  - "mafia|wolves|scum|killer|doc|doctor|cop will|would|should|might|can|could !{who}|{guilty}|{innocent}|among|between|one"
  - "{who} has {who}"
  - "tried|trying|tries to {lynch}|get|frame {who}"
  - "would never kill"
  - "mafia|wolves|scum|killer|they killed|kills|got|shot|hit"
  - "{who} is|keeps|will|might|would {maybe_says}"
  - "^ {wh} !up|down|wants|else|about|with"
  - "^ is|are|could|can|was|would {who}"
  - "^ did|does|do|would|will|can|could {who}|{you}|anyone"
  - "not sure|certain|convinced|saying"
  - "unsure|idk|dunno|wonder|wondering|whether|pretend|imagine"
  - "dont|didnt|never know|say|said|understand"
  - "no idea|clue|proof|evidence"
  - "{i} thought|used|was|did|didnt !{check}"
  - "{who} ... or not"
  - "!vote for|of|by|about voting|being|accusing|trusting|killing"
  - "^ when|whenever|until|before|after"
  - "{who} already"
  - "apparently|reportedly|irl"
  - "{im} {role} irl|in"
  - "{im} scared|afraid|sick|tired of"
  - "{who} s voting"
  - "{name} keeps|kept|started|is|s|was|been {lynch}|{distrust}|{trust}|tunneling|tunnelling [on|for|out] {who}"
  - "{name} gave|made|cleared|put {who}|us|everyone"
  - "{who} flipped {innocent}|{role} !on"
  - "{addressee} [,|:] what|whats|who|whos|which|where|when|tell"
  - "{im} no {role}"
  - "doesnt|dont mean|make|prove"
  - "didnt|havent|hasnt {lynch}"
  - "{who} isnt|not|wasnt out|dead|here|playing|alive"
  - "{name} made us|me|everyone ... {lynch}"
  - "{name} voted [for|against|out|to] {who}|{role}|{lynch}"
  - "{who} dies|die|dead|killed tonight|next|night"
  - "{im} {role} [,] {joke}"
  - "{who} pushing|suspecting|accusing|blaming|framing me|us"
ignore_sentence:
  - "!even if|unless|suppose|assuming|supposedly|allegedly"
  - "according to"
  - "^ oh sure"
  - "{who}|{he}|{they}|{you} {check}|checks {who}"

claim:
  - "{im} [just|regular|plain|simple|normal|ordinary|vanilla|poor|humble|mere|innocent|your|town] [old|little|ordinary|friendly|boring] {role} !read|reading|hunting|lean|leaning|checked"
  - "my role|card {role}"
  - "^ [{i}] claim|claiming|hardclaim|hardclaiming|cc|counterclaim|counterclaiming [:] {role}"
  - "^ [{i}] got|rolled|drew|pulled|randed [dealt] {role} !killed|dead|lynched|out|on|check|result"
  - "^ [{plain}] [{plain}] {role} here|speaking|reporting|claim|{over_here} $"
  - "^ {plain} [{plain}] {role} $"
  - "^^ as [your] {role} [,] {i}|my"
  - "^ {role} me $"
  - "^^ {good_role} btw $"
  - "^ {i} play|playing {role}"
  - "^ its|thats me [,] {role}"
  - "{im} your|this|towns [friendly|very|own|one] [neighborhood|neighbourhood|own|and] [only] {role}"
  - "{im} ... {good_role} $"
  - "^ {role} ... {im} $"
  - "^ this [your] {role} speaking|talking|here"
  - "^ [{i}] [have|hold|got|drew] {role} card|role"
  - "^ my card|role|pm says|said|reads {role}"
  - "^ [{i}] out|outing|reveal|revealing|coming [myself|out] {role}"
  - "^ youre looking|talking at|to {role}"
  - "^ me [,|:] {good_role} $"
  - "^ just [{plain}] [{plain}] {good_role} $"
  - "^^ role : {role}"
  - "^^ {good_role} ."
  - "{good_role} [,] thats|its me $"
  - "{im} town|village {role}"
  - "^^ {good_role} here|speaking|reporting !is|s|should|needs|must|has|can|will|was|to"
  - "^^ {good_role} [,] {plain} $"
  - "^^ {good_role} , $"
  - "^ [your] {good_role} [,] its|thats me $"
  - "^ you|youve [have] [got|found] your {good_role}"
  - "^ they|bot|game gave|made|dealt me {role}"
  - "^ {good_role} checking|signing in"
  - "^ {good_role} at your service"
  - "^ i {role} $"
  - "^ [{you}] call me {good_role} $"
  - "^^ {good_role} with ... check|checks|result|results"
  - "^ who ... {good_role} ? thats|its me $"
  - "^^ {good_role} present $"
  - "^ {i} your {good_role}"

checked:
  - "!{who}|{role}|{he}|{you}|{they}|who {check} [on] {who}"
  - "{i}|{im} [have] [{role}] {check} [on] {who}"
  - "{im} {role} and {check} {who}"
  - "{i} {check} $"
  - "my [night] check|checks|result|results|peek|peeks|investigation|report|scan"
  - "^ [{i}] ran|did|used check on {who}"
  - "^ n0|n1|n2|n3|n4 [check|result]"
  - "^ check|checks|result|results|peek|report :"
  - "got|have|ive ... guilty|innocent|inno|red|green|clear|{guilty}|{innocent} [check|result] on {who}"
  - "{who} came|comes back|up"
  - "{who} checked|checks out|{guilty}|{innocent}"
  - "{who} my red|green|guilty|inno|innocent check|result|peek"
  - "^ [on] night|n {number} [,|:] {who}"
  - "^ last night [,|:] [{i}] got|saw|learned|learnt|found {who}"
  - "{i} {check} ... {who}"
  - "^ [{i}] used|spent my ... on {who}"
  - "^ [the] check|peek|result|investigation|scan on|for|of {who}"
  - "check|peek|result|scan says|said|shows|showed {who}"
  - "{who} showed|shows|returned|scanned up|as|{guilty}|{innocent}"
  - "^ red|green|{guilty}|{innocent} check|result|peek on {who}"
  - "^ both|all {check} $"
  - "my night|n ... check|peek|result"
  - "^ [last] night|nights [s] check|checks|result|results|peek|report"
  - "{who} {check} and|, {guilty}|{innocent}"
  - "with red|green|{guilty}|{innocent} [check|result] on {who}"
  - "^ [{number}|{unit}] night [,|:] {check} {who}"
  - "{i} looked|look ... night"
  - "{i} saw {who} last night"
  - "{guilty}|{innocent} check|checks|result|results [,|:] {who}"
  - "^ [{i}] visited {who} last night , {guilty}|{innocent}|{sound}|{he}"

accuse:
  - "{who} [in|with|part|member] [of] {guilty}"
  - "{who} {odd} !name|nick|guy|joke|the"
  - "{who} trying|tries|tried to frame|confuse|blame|deflect|distract|trick|hide|shift|manipulate|mislead|divert"
  - "^ {who} next $"
  - "{who} reeks|smells|stinks of {guilty}"
  - "^ [{i}] option|choice|one|suspect|answer|possibility|target [left] {who} $"
  - "^ other|second|last one {who} $"
  - "^ [{i}] believe {guilty} {who}"
  - "^ [{i}] [believe] it|its {who} {hey}"
  - "^ [{i}] know|knew|sure it|its {who} $"
  - "with me ... {lynch} [out|for] {who} [?]"
  - "^ isnt|arent {who} {guilty}|{odd} ... ?"
  - "^ doesnt {who} {guilty}|{odd} ... ?"
  - "me down for {who}"
  - "^ [{i}] send|sending {who} home"
  - "{who} flipped {guilty} on my"
  - "{who} no good"
  - "{who} looks|look|looking|sounds|feels bad|worse|terrible|awful"
  - "{who} s ... {guilty}"
  - "{who} ... doesnt|dont add up"
  - "{who} killed|murdered|did him|her|them|it"
  - "^ {who} killed|murdered {who} $"
  - "{who} to the gallows|block|noose"
  - "^ {im} on {who} $"
  - "{guilty} move|slip|vibes|behaviour|behavior from|by {who}"
  - "scumslip from|by {who}"
  - "^ it was {who} $"
  - "{im} not {guilty} [,] {who} is $"
  - "not me its {who} $"
  - "^ its|it {who} not me"
  - "{who} behind|did it|this"
  - "{who} one|it $"
  - "{who} is|s one {i}"
  - "{who} my [top|main|prime|best|biggest] suspect|vote|pick|guess|bet|choice|scumread|target"
  - "{who} gives|giving|has|got [me] {guilty}|bad|weird vibe*|energy"
  - "{who} pings|pinged|pinging|bothers|worries me"
  - "{who} needs|need|has|have|deserves to go|die|hang"
  - "{who} gotta|must|should go|die|hang"
  - "[{who}] came|comes back|up {guilty}|red"
  - "{who} checked|checks [out] {guilty}|red"
  - "{who} : {guilty} $"
  - "^ {who} !is|s|already|are out $"
  - "^ {guilty} [:] [among|between] {who} !{guilty}|{innocent}|{you}"
  - "^ [{i}] [believe] it|its [between] {who} $"
  - "^ [{i}] it|its [between] {who} {agree} ?"
  - "^ [{i}] [{i_think}] it|its {who} he|she|hes|shes|they"
  - "{i} think|guess|bet|say|believe it|its {who}"
  - "^ [{i}] [believe] it|its {who} for|who"
  - "think|thinking|guess|bet|reckon {who} $"
  - "^ {thinking} {who} $"
  - "!{who}|{you}|{they}|to|{wh}|my|your|his|her|their|the|that {lynch} [out|off] [for|on|against|to] [{lynch}|killing] {who} !{innocent}"
  - "^ [{i}] {lynch} [out|off] [for|on] {who} $"
  - "{i}|time|happy|ready|down|up|need|want|wanna|have|best|better|vote [want|need|wanna|like|have] to {lynch} [out|off] [for|on|against] {who}"
  - "^ {i} [go] get {who} !back"
  - "^ anyone|who|whos|we|shall|should|can|wanna|lets [up|down|wants|want|wanna|else|we] [to|for] {lynch} [out|off] [for|on] {who} ... ?"
  - "^ how|what about [we] {lynch} [out|for] {who} ... ?"
  - "^ [{i}] get|take|throw|send|put|string|run|boot|toss {who} !off out|home|up|on"
  - "{i} want|need {who} {lynched}"
  - "^ want|need {who} {lynched}"
  - "my gut says|saying|screams {who} $"
  - "my vote|money|moneys|bet|bets|guess|pick|suspect|suspects|suspicion|eye|eyes|gut|finger|scumread|scumreads [goes|stays|says] [on|for|to|at|:] {who} !{innocent}"
  - "!{who}|{you}|{they}|to {distrust} [on] {who}"
  - "^ [{i}] lean|leaning [{guilty}] [toward|towards|on] {who} !{innocent}"
  - "bad|weird|red|{guilty} feeling|vibe|vibes|read|check|result about|on|from {who}"
  - "got|have {guilty}|red on {who}"
  - "something|somethings off|wrong|weird|fishy|{odd} about|with {who}"
  - "^ [{i}] dont|not like|buy|buying|liking {who}"
  - "{check} {who} [last] [night|overnight|n1|n2|n3] [,|:|and] [got|found] {guilty}|red $"
  - "^ [{i}] [happy|ready|down] [to] {lynch} either|both $"
  - "!{im} , {guilty} !: $"
  - "^ {who} {i_think} $"
  - "^ {who} might|could|must|{might_be} !either|both|anything $"
  - "^ [{i}] put|get|send|bring|throw|take|want|drag|haul|march {who} on|to|in|under|{lynched}"
  - "^ [all] votes|hands|eyes|aboard|in on {who}"
  - "^ {who} [for] {lynch} $"
  - "{who} has|have|needs|need|ought|deserves [to] [get] {lynched}|rope|noose"
  - "{who} should|must|gotta {lynched}"
  - "{who} goes|dies|hangs|swings|swing|hang|leaves $"
  - "{who} gets|has|got|earned my vote"
  - "{who} ... my nerves|radar|list"
  - "^ [{i}] [got|have|has] {who} pegged|down|{guilty}"
  - "^ [{i}] caught {who}"
  - "^ {who} or me"
  - "^ nice try {who}"
  - "rubs|rubbing me ... wrong"
  - "something about {who}"
  - "case on|against {who}"
  - "^ [{i}] dont|didnt like|love|buy [how|what|way] {who}"
  - "leaves|leaving {who} $"
  - "{who} stop|quit {guilty}|{shady}"
  - "^ [{i}] doubt|doubting {who} $"
  - "^ [{i}] doubt {who} {innocent}"
  - "^ [{i}] [believe] it|its {you} $"
  - "{who} [,] it|its {you} $"
  - "{who} can go $"
  - "{who} no {innocent}|{good_role}"
  - "no|zero trust|faith for|in {who}"
  - "{who} red $"
  - "^ {who} is|s play|lynch|vote|elim|pick|call|target|move|answer $"
  - "{who} ... covering|defending|protecting|backing ... each other"
  - "{who} ... blood on"
  - "^ {guilty} s {who} $"
  - "{who} trying|pretending|tries ... look|seem|sound|act|appear|{to_be} {innocent}|{good_role}"
  - "{who} s [{conduct}] {conduct} [was] {bad}"
  - "{who} problem $"
  - "{who} my blacks|solve|scumteam|suspects|scumreads|picks|{guilty}"
  - "with me against|on {who} [?]"
  - "^ [my] best move [:] {who}"
  - "^ {lynch} : {who}"
  - "^ [{i}] {lynched} {who} yesterday|earlier|instead|already"
  - "^ {who} {i_think} ?"
  - "^ or|{hedge} {who} $"
  - "^ [{i}] dont|not believe|buy|buying|like [word] [of] [what] {who}"
  - "{who} ... pay $"
  - "^ get|getting|more [more] votes on {who} [?]"
  - "{who} going down"
  - "{who} overdue|due ... rope|noose|lynch|hanging"
  - "^ [{i}] [go|going] in|against {who} $"
  - "^ [{i}] want {who} s head"
  - "^ off with {who}"
  - "^ [{i}] [got|have] [my] eye|eyes on {who}"
  - "^ [{i}] saw|seen|spotted|caught {who} at|near|by|with|over|leaving body|scene|victim|knife|gun"
  - "with red|{guilty} [check|result] on {who}"
  - "{see} {who} {guilty}"
  - "{told} {who} was {guilty}"
  - "{trust} {who} least"
  - "^ everyone|everybody|all on {who}"
  - "my hand ... for|on|against {who}"
  - "{who} [,] pick|choose one|either $"
  - "{who} ... {guilty} would $"
  - "{who} ... or ... {lynched} $"
  - "^ {i_think} {who} $"
  - "{who} one who leave|go|hang|die|goes|leaves"
  - "^ anyone|anybody [else] [find|think|feel] {who} {guilty}|{odd} ?"
  - "me or {who} {guilty}|{odd}"
  - "{lynch} in|between|among|within {who}"
  - "{guilty} check|checks|result|results [,|:] {who}"

vouch:
  - "{who} {innocent}"
  - "{who} {good_role} !{you}"
  - "{who} seems|looks|sounds|feels|probably|prob {fine} $"
  - "{who} is|s|are {fine} $"
  - "^ {he} {fine} $"
  - "[{who}] came|comes back|up {innocent}"
  - "{who} checked|checks out|{innocent}"
  - "{who} : {innocent} $"
  - "{who} my [top|best|strongest] townread|town|green|clear"
  - "{who} gives|giving|has [me] {innocent}|good vibe*|energy"
  - "{who} didnt do it|anything"
  - "!{who}|{you}|{they}|to|{wh}|my|your {trust} [for|in] {who}"
  - "!{who}|{you}|{they}|to believe [in] {who} $"
  - "^ [{i}] believe|buy {who} s claim|story"
  - "{i} want|inclined|going to {trust}|believe {who}"
  - "^ [{i}] {spare} {who} [alive] $"
  - "^ leave {who} alone|be|out"
  - "^ {innocent} : {who}"
  - "{who} with us $"
  - "{who} did|done|doing nothing wrong"
  - "{who} too ... to {guilty}"
  - "{who} too ... {to_be} {guilty}"
  - "{who} gets|get|has pass"
  - "{who} [s] [claim|story] checks out"
  - "{who} off the table"
  - "^ {innocent} on {who}"
  - "hands off {who}"
  - "life on {who}"
  - "{who} would never $"
  - "{who} nice|kind|good and {innocent}"
  - "^ {im} with {who} $"
  - "no|zero suspicion|suspicions|doubts|problem|problems on|of|about|with {who}"
  - "good|{innocent} feeling|vibe|vibes|read|check|result about|on|from {who}"
  - "got|have {innocent} on {who}"
  - "{check} {who} [last] [night|overnight|n1|n2|n3] [,|:|and] [got|found] {innocent} $"
  - "^ {who} [:] {good_role} $"
  - "{who} stays|lives $"
  - "{who} has|gets|earned my trust|faith|support"
  - "^ [{i}] like {who} s posts|post|play|speech|logic|reads|vibe|vibes|energy|tone|opening|case"
  - "^ [{i}] like {who} for {innocent}"
  - "^ [{i}] rule|ruling|ruled out {who}"
  - "^ [{i}] rule|ruling|cross|crossing {who} out|off"
  - "^ [{i}] clear {who} $"
  - "^ nothing [wrong|bad|{guilty}] against|with|on|about {who}"
  - "^ give {who} break|chance|rest"
  - "^ let {who} live|be|go|stay"
  - "^ back off [of|from] {who}"
  - "{who} wrong person|guy|one|target|lynch|vote|call|pick"
  - "{who} ... bad lynch|vote|elim|wagon"
  - "^ not {who} $"
  - "^ stop|quit {distrust}|{lynch}|blaming|attacking [for|on] {who}"
  - "{who} off the|my [{guilty}] list|hook|board|radar"
  - "{who} and {i}|me {innocent}"
  - "^ me|{i} and {who} {innocent}"
  - "^ [{i}] doubt {who} {guilty}"
  - "^ [{i}] doubt it|its {who} $"
  - "{who} can|should|gets [to] stay|live"
  - "bat|stand|speak for {who}"
  - "{who} no {guilty}"
  - "^ [{i}] let|letting {who} live|stay|go"
  - "{who} green $"
  - "{who} my innocents|townreads|greens|{innocent}"
  - "^ my innocents|townreads|greens|town [:] {who}"
  - "^ nobody|noone touch|touches|{lynch} {who}"
  - "^ [{i}] lean|leaning {innocent} [on|for] {who}"
  - "^ {im} playing with {who}"
  - "{who} {check} and|, {innocent}"
  - "with {innocent} [check|result] on {who}"
  - "{who} s [{conduct}] {conduct} {fine}|great|natural|{sound}"
  - "^ [{i}] [have|got] {who} s back"
  - "^ [{i}] [have|got|read|put] {who} [down] {innocent}"
  - "{who} on my|our side|team"
  - "^ [{i}] have|got nothing against|on {who}"
  - "{see} {who} {innocent}"
  - "{innocent} check|checks|result|results [,|:] {who}"
  - "^ {sound} : {who}"

loosely:
  accuse:
    - "{who} ... {shady}"
    - "{who} ... is|s|are|be|as|like|seems|looks {guilty}"
    - "{shady} ... {whom} $"
    - "^ [{i}] {lynch} ... {who} $"
    - "^ [{i}] {distrust} ... {who}"
    - "^ {shady} $"
    - "{who} is|s|are ... {guilty} $"
    - "{distrust} ... {who}"
    - "{name} ... {distrust} $"
    - "^ my vote|votes|money|pick ... {who}"
    - "{who} is|s|are|seems|acting|being|been|got|went|gone ... {odd} $"
    - "{guilty} vibes|energy|behaviour|behavior|move|tell|lean|read ... {who}"
    - "{who} ... {guilty} vibes|energy|behaviour|behavior|move|tell|lean|read|pile|list"
    - "^ [{i}] ... {lynch} [out|off] [for|on] {who} $"
    - "{who} is|s|seems|acting|being too {eager}"
    - "^ thats|this|only|which|pure ... {guilty}"
    - "^ too {odd}|{eager}"
    - "^ {guilty} behaviour|behavior|move|tell|vibes|energy|logic|play"
    - "^ {guilty} ... its|name {who} $"
    - "{who} ... so|hence|therefore|means {guilty} $"
    - "^ {distrust} {he}"
    - "^ thats|this|which {odd} $"
  vouch:
    - "{who} ... {sound}"
    - "{who} ... is|s|are|be|as|like|seems|looks {innocent}"
    - "^ [{i}] {trust} ... {who}"
    - "{sound} ... {who} $"
    - "{who} is|s|are ... {innocent} $"
    - "{who} ... {innocent} vibes|energy|behaviour|behavior|move|tell|lean|read|pile|list|points"
    - "{innocent} vibes|energy|lean|read|points ... {who}"
    - "{who} ... {trust} $"
    - "^ thats|this|which ... {sound}"
    - "^ {innocent} behaviour|behavior|move|tell|vibes|energy|logic|play"

results:
  accuse: ["{guilty}|red"]
  vouch: ["{innocent}|{good_role}|good|fine"]

address:
  - "{called}"
  - "^^ [{hey}] [,] [number|seat|player] {name} ,|: !{he}|{they}|{guilty}|{innocent}|{who}"
  - "^^ [{hey}] [,] {name} ,|: {name} !,|{and}|{break}"
  - "^ [{hey}] {name} !is|s {you}|{wh}"
  - "^ [{hey}] {name} !both|all|also|is|s|are|will|would|should|might|can|could|must|does|cant|wont|doesnt {demand}|{speak_up}"
  - "^^ {name} {i} ... {you}"
  - "^^ {name} any {news}"
  - "^ {wh} ... {odd}|that|this {name} $"
  - "^ [{hey}] {name} did|have|has|were|got {you}"
  - "^^ [{hey}] {name} [any|got] {news} ... ?"
  - "^^ [{hey}] {name} ... {you} ... ?"
  - "^^ [{hey}] {name} !{i_think} ?"
  - "^^ hey|hi|hello|yo|oi [,] {name}"
  - "^^ really|rly|seriously|right {name} ?"
  - "{you}|{wh} ... , {name} $"
  - "{you} [{guilty}|{role}|{odd}|think|say|mean|doing|there|sure] {name} ?"
  - "^ who|whom [did] {you} suspect|trust|vote|voting|pick|check|choose [for] {who} $"
  - "{you} {guilty}|{odd} {name} $"
  - "{speak_up}|thoughts|role|ideas|comments|results [yourself] [,] {name} ?"
  - "^^ {name} still|there|here|alive|awake ... ?"
  - "^ {speak_up} [yourself] [,] {name} $"
  - "hear from {who}"
  - "question for|to {who}"
  - "^^ [{hey}] {name} !{about_them}|{i_think}|{and}|{guilty}|{innocent}|{role}|{says} ... ?"
  - "{you} ... {name} ?"
  - "^ {wh} ... {you} ... {name} $"
  - "^^ what|huh|wdym {name} $"
  - "^ over to {you} [,] {name}"
  - "^ {you} turn|move|call|up [,] {name} $"
  - "^ waiting for|on {who}"
  - "^ tell|answer me|us [,] {name} ,|{wh}"
  - "^^ {name} [,] {i} waiting|listening"
  - "^ why me [,] {name} $"
  - "hear {who} s"
  - "^ any reason|thoughts|comment|comments|defence|defense|words|explanation ... that|this|it|vote {who} ?"
  - "^^ [{hey}] {name} , {name} , {you}|{wh}"
  - ", {name} , {you}|{wh}"
  - "{name} , {wh} ... {you}"
  - "^^ [{hey}] {name} can|could|may {i}|{you} ... ?"
  - "^ tell|give|show us|me ... {you} [{news}] {name} $"
  - "^ what|how about {you} [,] {name}"
  - "^^ {name} [dear|darling|buddy|pal|friend|sweetie] , [and] {wh} ... {you}"
  - "^^ {name} ... {you} , {demand}|{speak_up}"
  - "^^ {name} {i} want|need|demand|expect {news}"

question:
  - "?"
  - "{addressee} [,|:] {wh} !a"
  - "{addressee} [,|:] {demand}|{speak_up}"
  - "{addressee} [,|:] r|are|do|did|can|could|will|would|have|were {you}"
  - "{addressee} [,|:] {you} [need|have|better|should|must] [to] {demand} !for"
  - "{addressee} [,|:] {you} turn"
  - "{addressee} [,|:] {you} ... to {speak_up}|{demand}"
  - "^ {wh} ... {you}"
  - "^ {speak_up}"
  - "{addressee} [,|:] {you} [didnt|havent] answer|answered"
  - "{addressee} [,|:] any {news}"
  - "{addressee} [,|:] {news} $"
  - "{addressee} [,|:] {you} there|around|awake|alive $"
  - "hear from {addressee}"
  - "question for|to {addressee}"
  - "^^ what|huh|wdym {addressee} $"
  - "^ over to {you}"
  - "^ {you} turn|move|call|up [,] {addressee}"
  - "{addressee} [,|:] {you} up $"
  - "{addressee} [,|:] over to {you}"
  - "{addressee} [,|:] {i} [need|want|waiting] [to] [for|on] [hear] {you} {news}|answer"
  - "{addressee} [,|:] {i} asked {you}"
  - "{addressee} [,|:] care|mind|wanna|want"
  - "^ waiting for|on {addressee} [s] [to] {speak_up}|{demand}|{news}"
  - "{addressee} [,|:] {i} waiting|listening"
  - "^ tell|answer me|us [,] {addressee}"
  - "^ why me [,] {addressee}"
  - "hear {addressee} s"
  - "{addressee} [,|:] floor|stage|mic ... {you}"
  - "{addressee} [,|:] {you} [{news}] {news}|move|go|call|say $"
  - "^ tell|give|show us|me ... {you}"
  - "^ what|how about {you}"
  - "{addressee} [,|:] {i} [want|need|like] [to] hear|know"
  - "{addressee} [,|:] anything|something to"
  - ", [and] {wh} ... {you}"
  - ", {speak_up}|tell"
  - "{addressee} [,|:] {i} want|need|demand|expect {news}"

to_anyone:
  opinion:
    - "{wh} [{you}|{i}] think|thoughts|opinion|read|take|feel|make of|about|on {who}|{me}"
    - "^ [any|{you}] thoughts|opinion|opinions|read|reads|take of|about|on {who}|{me} ?"
    - "^ anyone|anybody|{you} trust|trusts|believe|believes|suspect|suspects {who}|{me} ?"
  why:
    - "^ why {who}|{me} $"
    - "why [{you}] {lynch}|{distrust}|voted|picking [for|on|against] {who}|{me}"
    - "why {you} {who}|{me} {guilty}"
    - "^^ why ?"
    - "^^ why $"
  checks:
    - "^ any|what check|checks|results|reports ... ?"
  who:
    - "^ who|whos|wheres|where {good_role} $"
    - "^ any|anyone {good_role} ... ?"
  suspect:
    - "who|whos|whom [{you}] [{guilty}] {guilty} $"
    - "who|whos|whom {you}|{i} suspect|{lynch}|pick|hit|think"
    - "who|whos|whom to {lynch}|hit"
    - "^ any|{you} suspects|suspicions|reads|leads|ideas $"
    - "^^ who ?"
  hello:
    - "^^ hi|hello|hey|hiya|howdy|yo|greetings [there] $"
    - "^^ [good] morning|evening $"

topics:
  opinion:
    - "think|thoughts|opinion|read|reads|take|feel of|about|on {who}|{me}"
    - "!why {you} trust|believe|suspect {who}|{me}"
    - ",|: is {who} {guilty}|{innocent}"
    - "do {you} {me} ?"
  checks:
    - "who|whom ... {you} check*|visit*|heal*|protect*|investigat*|peek*|sav*|target*|see|watch*|track*"
    - "{you}|any check|checks|result|results|report"
    - "{addressee} [,|:] results|result|checks"
  why:
    - "why|whyd ... {you} ... {who}|{me}"
    - "why|whyd ... {who}|{me}"
    - "why|whyd|explain|justify|elaborate|reason|reasons"
    - "how come"
  suspect:
    - "{you} suspects|suspicions|reads|leads|ideas"
    - "{addressee} [,|:] thoughts|reads|vote|suspects $"
  role:
    - "role|claim|reveal"
    - "who|what are|r {you} $"
    - "are|r {you} {role}|{guilty}|{innocent}"
    - "{you} {role}|{guilty}|{innocent} ?"

family:
  accuse:
    - "^ [{i}] [do|hit|take|get|try|pick|off|whack|target|want] {who} $"
    - "^ how|what about {who}"
    - "^ [{i}] hit|whack|target|off {who}"
    - "{who} {good_role}|dangerous|threat|problem"
    - "{who} onto|suspects us|me"
  vouch:
    - "^ anyone but|except {who}"
    - "^ leave|skip {who}"
    - "{who} protected|guarded|healed"

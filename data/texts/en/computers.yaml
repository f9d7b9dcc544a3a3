# A name's place in this list gives its manner and temper.
computer_names: >-
  Sonny Vito Ziggy Fredo Kay Luca Rocco Irene Lucky Artie Quinn Dutch Bugsy Olive Paulie Enzo Hugo Yuri
  Bonnie Tessio Gina Wanda Silvio Clyde Moe Nucky Junior Connie Ursula Carlo

computers:
  line:
    open: "<b>{who}</>: {words}"
    reply: "<b>{who}</> → {to}: {words}"
    team: "[team] <b>{who}</>: {words}"
  foe: mafia
  friend: town
  slang: {citizen: townie, commissar: cop, doctor: doc, sheriff: sheriff}

  # {whom_them} is "him" or "her" for a computer player, and "them" for a person.
  grammar:
    the_role: the {role}
    proper_names: [kattani, holmes, zheglov, watson, sharapov, billy]  # roles that take no article
    columns: [genders them their]
    genders: [m him his, f her her, "? them their"]
    names: [Sonny m, Vito m, Ziggy m, Fredo m, Kay f, Luca m, Rocco m, Irene f, Lucky m, Artie m,
            Quinn m, Dutch m, Bugsy m, Olive f, Paulie m, Enzo m, Hugo m, Yuri m, Bonnie f,
            Tessio m, Gina f, Wanda f, Silvio m, Clyde m, Moe m, Nucky m, Junior m, Connie f,
            Ursula f, Carlo m]

  counterclaim:
    - "Hold on. I'm {the_role}, so {whom} is lying."
    - "Counterclaim: I'm the real {role}. {whom} is {foe}."
    - "Nice try, {whom}, but I'm {the_role}."
  no_room_for_both:
    - "I'm {the_role}, and the setup has no room for both of us. {whom} is lying."
    - "That can't be, {whom}. I'm {the_role}, and our roles never come together."
  reclaim: ["Like I said, I'm {the_role}.", "I've claimed already: {role}.", "Once more: I'm {the_role}."]
  found:
    check:
      guilty: ["I checked {whom}: {foe}.", "I have a guilty on {whom}.", "My check on {whom} came back guilty."]
      clean: ["I checked {whom}: {friend}.", "{whom} came back clean.", "I have a clear on {whom}."]
    known:
      guilty: ["I know for a fact that {whom} is {foe}.", "My role tells me that {whom} is {foe}."]
      clean: ["I know for a fact that {whom} is {friend}.", "My role tells me that {whom} is {friend}."]
    scene:
      guilty: ["It's {whom}. I saw {whom_them} at {other}'s door on the night of the attack.", "Guess who came for {other}? I saw it: {whom}."]
    comparison:
      guilty: ["I compared {whom} with {other}: different sides. I say it's {whom}."]
      clean: ["I compared {whom} with {other}: same side, so {whom} is {friend}."]
  no_findings: ["I have no results.", "Nothing to report."]
  no_reports: ["Nobody has given a check yet.", "No results on the table so far."]
  ask_results: ["{whom}, what are your results?", "{whom}, who did you check?", "{whom}, what did the night turn up?"]

  why:
    my_check: ["I have a guilty on {whom}.", "Remember, I checked {whom}: {foe}."]
    exposed: ["We all saw it: {whom} is {the_role}.", "{whom} is {the_role}, and that's no secret."]
    no_seers: ["{whom} has a check, but there's nobody left who can check.", "Where did {whom} get a check? No such role is left."]
    confessed: ["{whom} says \"{role}\", and I'll take that as a confession.", "{whom} is {the_role}, by {whom_their} own account."]
    role_taken: ["{whom} can't be {the_role}: that was {other}.", "{whom} is wearing {other}'s role."]
    no_such_role: ["{whom} claims {role}, and there can't be one left.", "{role}, {whom}? That doesn't fit the setup."]
    cannot_check: ["{whom} has a check, but claims {role}, who can't check.", "Since when does {the_role} get checks, {whom}?"]
    too_many_checks: ["{whom} has more checks than we've had nights.", "Count the nights, {whom}. Too many checks."]
    early_check: ["{whom} has a check, and we haven't had a night yet.", "A check before the first night, {whom}? Really?"]
    false_black: ["{whom} had a guilty on {other}, who was innocent.", "{whom}, your \"guilty\" {other} turned out {friend}."]
    false_red: ["{whom} cleared {other}, who was guilty.", "{whom}, your \"clean\" {other} turned out {foe}."]
    changed_story: ["{whom} can't keep the story straight.", "{whom} says one thing, then another."]
    slanders_me: ["{whom} has a guilty on me, and I know my own card.", "A guilty on me? Then {whom} is lying."]
    impostor: ["{whom} is claiming my role.", "There's one {role} here, and it isn't {whom}."]
    no_room_beside_me: ["The setup has no room for both {whom}'s card and mine.", "Count the roles: if I'm honest, {whom} can't be."]
    black_check: ["{other} has a guilty on {whom}.", "I believe {other}'s check on {whom}.", "A result is a result: it's {whom}."]
    rival_claim:
      - "{whom} and {other} can't both be telling the truth, and I believe {other}."
      - "Two claims, one role. {other} sounds better than {whom}."
    rival_was_killed: ["{whom} and {other} claimed one role, and it's {other} who got killed. So {whom} lied."]
    still_alive: ["{whom} claimed days ago and is still alive. Why?", "A real detective would be dead by now, {whom}."]
    was_jailed: ["{whom} is fresh out of jail, and the innocent don't get jailed.", "They didn't lock {whom} up for nothing."]
    was_shielded: ["{other} was {foe}, and went out of {other_their} way to defend {whom}.", "Remember who vouched for {whom}? {other}."]
    shielded: ["{whom} stuck up for {other}, who was guilty.", "Who defended {other}? {whom} did."]
    off_the_wagon:
      - "When we hanged {other}, {whom} voted elsewhere."
      - "{other} was {foe}, and {whom} wouldn't vote for {other_them}."
      - "Who stayed off the wagon on {other}? {whom}."
    victim_suspected:
      - "{other} went after {whom} yesterday, and died in the night."
      - "Who wanted {other} quiet? Try {other_their} top suspect, {whom}."
      - "{other} was on to {whom}, and look what it got {other_them}."
    hanged_innocent:
      - "{whom} helped hang {other}, who was innocent."
      - "{whom}, your vote yesterday killed one of ours."
      - "Who pulled the rope on poor {other}? {whom}."
    accuses_everyone: ["{whom} is accusing everybody.", "{whom} doesn't care who hangs, as long as someone does."]
    elimination: ["Not many are left in doubt, and {whom} tops the list.", "Cross off the cleared, and I get {whom}.", "The numbers point at {whom}."]
    attacks_me: ["{whom} is pushing me for no reason.", "{whom} wants me hanged and won't say why.", "Why is {whom} so keen to see me swing?"]
    first_stone: ["{whom} was awfully quick to point a finger.", "Who shouted \"thief\" first? {whom}.", "{whom} woke up knowing who should hang. How?"]
    echo: ["{whom} just goes along with {other}.", "{other} talks, and {whom} repeats it. A nice place to hide.", "{whom} is borrowing {other}'s opinions."]
    silent:
      - "{whom} hasn't said a thing in two days."
      - "{whom} is lying very low."
      - "Not a word from {whom} yesterday, or today. I don't like lurkers."
      - "{whom} is coasting, and hoping we forget {whom_them}."
    no_proof:
      - "No proof, I admit. But someone has to go, and I like {whom} least."
      - "{whom} is only a gut read. If you have better, say so."
      - "I can't prove it, but my money's on {whom}."
    with_others: ["Nothing of my own. I'm following {other} on {whom}.", "{other} is on {whom} already, and split votes hang nobody."]
    proven: ["{whom} is {the_role}, and that's proven."]
    my_red_check: ["I checked {whom} myself: {friend}.", "{whom} is my clear."]
    red_check: ["{other} cleared {whom}.", "{whom} came back clean, says {other}."]
    undisputed: ["{whom} claims {role}, and nobody disputes it.", "{whom} is {the_role}, with no counterclaim."]
    was_attacked: ["The killers went for {whom}, and they don't go for their own."]
    hanged_guilty: ["I trust {whom}, who helped us hang {other}.", "{whom} voted right on {other}, and that counts."]
  plea:
    proven: ["I'm {the_role}. You all saw."]
    red_check: ["{other} checked me, remember?"]
    undisputed: ["I'm {the_role}, and nobody disputes it."]
    was_attacked: ["I was attacked in the night. By my own side, you think?"]
    hanged_guilty: ["I helped hang {other}. Some killer I'd be."]

  # The same, to the face of the one who asked.
  you:
    hunch: ["I think it's you.", "You, as it happens."]
    insist: ["I still think it's you.", "My vote is still for you."]
    agree: ["I'm with {other}: it's you.", "You, like {other} says."]
    with_others: ["I have nothing of my own, but {other} says it's you, and I'll follow.", "No reason of my own. The table is on you, and I won't split the vote."]
    no_proof: ["I have nothing on you but a feeling. Talk me out of it.", "I can't prove it, but I think it's you."]
    trust: ["I trust you, for now.", "You seem {friend} to me."]
    unsure: ["I haven't made my mind up about you.", "I can't read you yet."]
    second_choice: ["You're on my list, but not at the top.", "I have my doubts, but you're not my first pick."]
    not_my_suspect: ["I'm not against you.", "I never said it was you."]
    no_longer: ["You're off the hook for now.", "I've moved on from you."]
    claimed: ["You are, if we believe you."]
    red_check: ["{other} cleared you, so I trust you.", "You came back clean, if {other} is honest."]
    my_red_check: ["I checked you, and you're {friend}."]
    undisputed: ["Nobody has counterclaimed, so I believe you.", "No other {role} has spoken up. I believe you."]
    hanged_guilty: ["You voted right on {other}, so I trust you."]
    my_check: ["I have a guilty on you.", "I checked you, and you're {foe}."]
    black_check: ["{other} has a guilty on you.", "You came back guilty, and I believe {other}."]
    rival_claim: ["Two of you claim it, and I believe {other}.", "It's your word against {other}'s, and I believe {other_them}."]
    no_such_role: ["{role}? That doesn't fit the setup."]
    hanged_innocent: ["Your vote yesterday killed one of ours.", "You helped hang {other}, who was innocent."]
    off_the_wagon: ["When we hanged {other}, you voted elsewhere.", "{other} was {foe}, and you wouldn't vote for {other_them}."]
    shielded: ["You stuck up for {other}, who was guilty.", "Who defended {other}? You did."]
    victim_suspected: ["{other} went after you yesterday, and died in the night.", "{other} was on to you, and look what it got {other_them}."]
    attacks_me: ["You're pushing me for no reason, so I'm looking at you.", "I think it's you. Why else go after me?"]
    first_stone: ["You were awfully quick to point a finger.", "You named someone before anyone had spoken."]
    echo: ["You just go along with {other}."]
    accuses_everyone: ["You're accusing everybody."]
    elimination: ["I cross off the cleared, and I get you.", "Not many are left in doubt, and you top the list."]
    counterclaim: ["No you're not. I'm {the_role}.", "Nice try, but I'm {the_role}."]
    ask_results: ["Say you are. What are your results?", "Then give us your checks."]

  seconded: ["I'm with you on {whom}.", "I was thinking {whom} too.", "Could be. I'll go {whom}."]
  second_choice: ["I don't like {whom} either, but that's for tomorrow.", "{whom} is second on my list."]
  not_my_suspect: ["I'm not against {whom}.", "I never said {whom}."]
  no_longer: ["I've changed my mind about {whom}.", "{whom} can wait."]
  rebuttal: ["{whom} is pointing at me, and is wrong.", "You're looking in the wrong place, {whom}.", "I heard what {whom} said about me. No."]
  thanks: ["Thanks. At least someone sees it.", "Kind of you. It doesn't make us friends.", "You have that right."]
  greeting: ["Hi. So, who hangs?", "Hello. Pull up a chair, and mind the body.", "Hey. Got a suspect for us?"]
  noted: ["Maybe. Let's see if anyone counterclaims.", "Noted. I half believe you.", "We'll remember that."]
  everyone_says_so: ["Everyone's {friend}, and yet the bodies pile up.", "A killer would say the same.", "That's easy to say."]
  holder:
    claimed: ["{whom} claims {role}."]
    disputed: ["{whom} and {other} both claim {role}. Take your pick."]
    dead: ["{the_role} was {whom}, sadly."]
    none: ["There's no {role} in this deal."]
    unknown: ["{the_role} should stay hidden, or die tonight.", "Why do you want {the_role}? That's what a killer would ask."]
  compromise: ["We'll hang nobody this way. Fine, {whom}.", "I don't have the votes, so I'll go with {whom}."]
  deadlock: ["No majority. Someone has to budge, or say !next and we all go to bed.", "We're split. Change a vote, or !next and nobody hangs."]
  legacy: ["My last request: {whom}.", "Take a good look at {whom}.", "{whom} should go next."]
  press: ["{whom}, you're close to the rope. What's your role?", "{whom}, the table is against you. Claim while you can."]
  last_chance: ["{whom}, the table is against you. Anything to say?", "{whom}, if it's not you, who is it? Now's the time."]
  morning:
    quiet: ["Everyone's alive, for once.", "No funeral today.", "No bodies? Well, well."]
    loss: ["Poor {whom}.", "So, {whom} is gone.", "We'll get them for you, {whom}."]
    great_loss: ["Losing {the_role} hurts.", "No {role} now. We're on our own."]
    good_riddance: ["Good riddance, {whom}.", "One villain fewer."]
  state:
    first_day: ["Day one, no facts, so listen to each other.", "No checks yet. We go by what people say."]
    critical: ["One wrong hanging could lose this.", "We're out of mistakes, so don't split the vote."]
    hit: ["I think we got one yesterday in {whom}.", "My bet is that {whom} was {foe}."]
    miss: ["I'm afraid we were wrong about {whom}.", "I doubt that {whom} was {foe}."]
    blind: ["We still don't know what {whom} was.", "We may have been wrong about {whom}."]
    two_claims: ["Two people claim one role, so one is lying.", "We have one {role} too many."]
    no_checks: ["No checks on the table, so watch the votes.", "If anyone has a guilty, now's the time."]
    no_seer: ["Nobody is left to check, so it's down to the votes.", "No more checks are coming. We think for ourselves."]

  team:
    victim:
      claimed: ["{whom} claims {role}, and has to go.", "I say {whom}. We don't need a live {role}."]
      on_to_us: ["{whom} is on to us. Tonight?", "{whom} is getting too close. Shall we?"]
      trusted: ["The table trusts {whom}, so no rope will do it. Tonight?"]
      any: ["My pick is {whom}. Name another if you like.", "How about {whom}? Your call.", "{whom}? Or name your own."]
      no_reason: ["Just a guess: {whom} may have a role. Name another if you like."]
    agreed: ["{whom} it is.", "Agreed: {whom}.", "Fine by me. {whom}."]
    spared: ["Fine, we leave {whom}.", "All right, {whom} lives."]
    not_that_one: ["{whom}? Can't be done. Name another."]
    suspect: ["I don't like {whom}.", "Let's watch {whom} tomorrow."]
    signs: >-
      That's for the first night. After that we hit whoever you last accused or voted for that day,
      or if they're gone, the outsider with the lowest number.
  note: [Nothing personal., Sleep tight., Too many questions., Regards from old friends., It's a small town.]

  voice:
    rough:
      hunch: ["{whom} stinks.", "{whom} is {foe}. I can smell it.", "I don't like your face, {whom}.", "Quit squirming, {whom}."]
      agree: ["{other}'s got it right: {whom}.", "It's {whom}. What are we waiting for?", "Yeah, {whom}, no question."]
      insist: ["I said {whom}.", "{whom}, end of story."]
      conclude: [Get the rope., Enough talk., String 'em up.]
      rethink: [Scratch that., "Okay, new plan."]
      trust: ["Lay off {whom}.", "{whom} is {friend}, take it from me."]
      spare: [Hands off., Back off.]
      unsure: ["{whom}? Beats me.", "Can't get a read on {whom}."]
      claim: ["Listen up: I'm {the_role}.", "I'm {the_role}, got it?"]
      plain: ["I'm a {role}, get off my back.", "Plain {role}. Happy?"]
      deny: [Watch your mouth., "You talking to me?", "Wrong tree, pal."]
      decline: [None of your business., "I'm on the town's side. That's all you get."]
      hello: ["What do you want?", "Yeah, what?"]
      shrug: [Cut the chatter., Get to the point.]
      invite: ["{whom}, cat got your tongue? Who is it?", "Speak up, {whom}. Who's {foe}?"]
      opening: ["Listen up.", "I'll keep this short."]
      closing: ["Anyone who votes otherwise answers to me.", "And no stray votes.", "I'm done."]
      farewell: [You'll be sorry., See you in hell.]
    polite:
      hunch: ["Forgive me, but {whom} troubles me.", "I fear {whom} isn't being frank with us.", "May I suggest {whom}?", "I hate to say it, but {whom}."]
      agree: ["I share {other}'s doubts about {whom}.", "I must agree about {whom}.", "{whom}, I'm afraid. I think so too."]
      insist: ["I still say {whom}, if I may.", "With respect, it's still {whom}."]
      conclude: ["Regrettably, that's my vote.", I'm afraid that settles it., We must part ways.]
      rethink: [I take it back., "Well, that changes things."]
      trust: ["I rather trust {whom}.", "I do believe {whom} is {friend}."]
      spare: [Do let's look elsewhere., Let's not be hasty.]
      unsure: ["{whom} is a mystery to me.", "I couldn't say, about {whom}."]
      claim: ["Allow me to introduce myself: {the_role}.", "I had better own up. I'm {the_role}."]
      plain: ["I'm only a {role}, friends.", "A simple {role}, I assure you."]
      deny: ["You're quite mistaken.", That's rather unkind., You do me an injustice.]
      decline: ["I'm with the town, and would rather leave it there.", All in good time.]
      hello: [At your service., "How may I help?"]
      shrug: [I really couldn't say., "Back to business, if we may."]
      invite: ["{whom}, what's your view?", "Whom do you suspect, {whom}?"]
      opening: ["Good day, everyone.", "I shan't keep you long."]
      closing: ["I hope the table will join me.", "I should be glad to be wrong.", "Thank you for listening."]
      farewell: [Thank you for the game., "Good luck, all."]
    joker:
      hunch: ["Eeny, meeny, miny, {whom}.", "Is that ketchup on your sleeve, {whom}?", "My horoscope says {whom} is {foe}.", "{whom} looks suspiciously well rested.", "Jokes aside, I think it's {whom}.", "Nothing personal, but my vote is on {whom}."]
      agree: ["Ooh, a {whom} wagon! Room for one more?", "I hear we're hanging {whom}. Save me a seat.", "Against {whom}? Count me in."]
      insist: ["Same song, second verse: {whom}.", "Still thinking of you, {whom}."]
      conclude: [Somebody fetch a stool., The rope's on me., Roll credits.]
      rethink: ["Plot twist!", Forget I said anything.]
      trust: ["{whom}? With that face? Never.", "{whom} couldn't hurt a fly."]
      spare: [Put the rope down., "Next contestant, please."]
      unsure: ["I flipped a coin on {whom}. It rolled away.", "{whom} is a dark horse. Or a light one."]
      claim: ["Surprise! I'm {the_role}.", "Drumroll, please: I'm {the_role}."]
      plain: ["I'm a {role}. My night power is snoring.", "Just a {role}, with a great personality."]
      deny: ["Me? I apologise to furniture.", "Flattered, but no.", Cold. Freezing.]
      decline: [I'm the comic relief., Buy me dinner first.]
      hello: ["You rang?", "Present, more or less."]
      shrug: ["Great question. Next!", Wait for my memoirs.]
      invite: ["{whom}, blink twice if you're alive. Who's {foe}?", "You're on, {whom}. Who's your money on?"]
      opening: ["Dearly not-yet-departed!", "I was up all night on this speech."]
      closing: ["No applause, just votes.", "If I'm wrong, it was a joke.", "I'm here all week. Hopefully.", "And that part I mean.", "Over to you."]
      farewell: ["No flowers, please.", I'll haunt you all.]
    nervous:
      hunch: ["Maybe... {whom}? No offence.", "{whom} keeps looking at me funny...", "I have a bad feeling about {whom}...", "What if it's {whom}?"]
      agree: ["If {other} thinks so... {whom}.", "Y-yes, {whom}, I thought so too.", "{other} is probably right about {whom}..."]
      insist: ["Still {whom}... I think.", "I keep coming back to {whom}..."]
      conclude: ["That can't be nothing, right?", I hope I'm not wrong..., "Sorry, sorry, but that's my vote."]
      rethink: [Oh. Wait..., "Oh no, I had it all wrong."]
      trust: ["{whom} seems okay...", "I think {whom} is one of us..."]
      spare: [Please don't..., "Can't we pick someone else?"]
      unsure: ["{whom}? Oh, I don't know...", "{whom}... maybe? Maybe not?"]
      claim: ["Okay, okay! I'm {the_role}!", "They'll kill me for this... I'm {the_role}."]
      plain: ["I'm just a {role}, I swear!", "I'm only a {role}, please..."]
      deny: ["Why me?!", "It's not me, honest!", "What did I do?"]
      decline: ["If I say, they'll kill me...", "I'm on your side... do I have to?"]
      hello: ["Huh? I'm here!", "Who, me?"]
      shrug: [I really don't know..., Don't confuse me...]
      invite: ["{whom}, say something, you're scaring me. Who is it?", "What do you think, {whom}...?"]
      opening: ["Oh, is it me already?", "I'll be quick, sorry..."]
      closing: ["Just don't come for me tonight...", "Sorry in advance if I'm wrong.", "Can I sit down now?"]
      farewell: [I knew it..., Be careful...]
    analyst:
      hunch: ["No hard evidence. Working theory: {whom}.", "No evidence, so let's test {whom}.", "All else being equal, {whom}.", "Skipping a day costs us. I propose {whom}."]
      agree: ["{whom} fits my numbers too.", "We shouldn't split the vote: {whom}.", "{other}'s read is reasonable: {whom}."]
      insist: ["Same conclusion: {whom}.", "I have no better theory than {whom}."]
      conclude: [The conclusion follows., I don't believe in coincidence., That's our best lead.]
      rethink: [Recalculating., The facts have changed.]
      trust: ["On balance, {whom} is {friend}.", "I have nothing against {whom}."]
      spare: [A poor choice for the rope., We should look elsewhere.]
      unsure: ["Not enough data on {whom}.", "{whom} could go either way."]
      claim: ["Time for cards on the table: I'm {the_role}.", "For the record, I'm {the_role}."]
      plain: ["I'm a {role}. Hang me and you lose a day.", "My card says {role}. I have no information."]
      deny: ["On what evidence?", That theory has no support., Your reasoning is off.]
      decline: [Claiming now only helps the killers., I'm with the town. I'll claim when it's useful.]
      hello: [Listening., "Yes, I'm following."]
      shrug: [That's beside the point., Let's stick to facts.]
      invite: ["{whom}, we need your read. Who's {foe}?", "You haven't taken a position, {whom}. Who is it?"]
      opening: ["To sum up.", "Point by point."]
      closing: ["Note who votes how. It will matter tomorrow.", "Give me a new fact and I'll think again.", "We have to vote together."]
      farewell: [Study the votes., You'll have to work it out yourselves.]
    curt:
      hunch: ["I say {whom}.", "{whom} is sus.", "{whom} is {foe}.", "Gut says {whom}."]
      agree: ["I'm on {whom} too.", "Same vote: {whom}.", "{whom} for me too."]
      insist: ["Still {whom}.", "My vote stays on {whom}."]
      conclude: [Rope., That's my vote., Enough for me.]
      rethink: [Switching., Never mind.]
      trust: ["{whom} is {friend}.", "I trust {whom}."]
      spare: [Bad vote., Look elsewhere.]
      unsure: ["{whom}? No idea.", "No read on {whom}."]
      claim: ["I'm {the_role}.", "Claiming {role}."]
      plain: ["I'm a {role}.", "Just a {role}."]
      deny: ["No.", Wrong., Not me.]
      decline: [Too early., Later.]
      hello: [Here., "Yes?"]
      shrug: [Doesn't matter., No idea.]
      invite: ["{whom}, who's {foe}?", "{whom}. Your read?"]
      opening: [Briefly., "I'm town."]
      closing: [Vote together., Done., Pass.]
      farewell: [That's all., Good luck.]

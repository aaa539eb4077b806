# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  duration:
    kind: categorical
    label: length of the illness
    question: How long has it been going on?
    role: feature
    values:
      hours: {label: under a day, under-days: 1}
      days: {label: 1 to 13 days, under-days: 14}
      weeks: {label: 2 to 8 weeks, under-days: 59}
      months: {label: two months or more}
  sudden:
    label: sudden onset
    role: feature
    background: sometimes
    said:
      - (sudden|suddenly|abrupt|abruptly)
      - out of (blue|nowhere)
      - within seconds
      - (came on|comes on|started|began|hit|peaked|swelled) (within minutes|straight away|right away|instantly)
      - (came on|comes on|started|began|hit) .. all at once
      - instantaneous
      - like .. (flipped|flicked|flick|threw) a switch
      - like a (light|) switch
      - acute onset
    opposite: (gradual|gradually|insidious)
    never:
      - (died|stopped|stops|death) (suddenly|abruptly)
      - sudden (death|cardiac death|movement|movements|noise|noises)
  severe:
    label: severe pain
    role: feature
    background: sometimes
    said:
      - (excruciating|agony|agonising|agonizing|unbearable|writhing)
      - (8|9|10) (/|out of) 10
      - worst pain
      - screaming in pain
      - doubled over
      - doubled up (in|with) pain
      - (severe|intense|horrendous) .. (pain|headache)
      - (exquisitely|dreadfully|extremely|terribly|incredibly) (painful|tender)
      - pain (really|so|got|gets|) (severe|terrible|awful|horrendous)
      - severe in intensity
      - (terrible|awful|horrible|dreadful) .. pain
      - (terrible|awful|horrible|dreadful) headache
    never:
      - (8|9|10) / 10 /
      - hands writhing
  episodic:
    label: repeated attacks
    role: feature
    background: sometimes
    said:
      - (episodes|attacks|bouts|spells|recurrent|episodic|intermittent|intermittently)
      - (comes|come|coming) and (goes|go|going)
      - (on and off|off and on)
      - keeps (happening|coming back)
      - (similar|previous) episode
      - "(happened|had this|had it|had them) (once|twice|# times|three times|several times|a few times|) before"
      - similar (pain|symptoms|thing|) before
      - (happens|occurs|comes|get it|get them|gets it) .. (once|twice|times) (a|per) (week|month)
    never:
      - (heart|ischaemic) attacks
      - episodes of (vomiting|diarrhoea|emesis)
      - recurrent (disease|cancer|tumour)
  progressive:
    label: worsening over time
    role: feature
    background: sometimes
    said:
      - (progressive|progressively)
      - (slowly|steadily) (growing|enlarging)
      - worse and worse
      - (getting|got|steadily|gradually|slowly) (worse|bigger|larger)
      - (worsening|enlarging|increasingly)
      - increasing (symptoms|in size|in severity|in frequency)
      - doubled in size
      - (getting|got|become|becoming) more and more
      - (been|keeps|it's) growing
      - increasing
      - (has|have|had|symptoms|pain) (worsened|progressed)
    never:
      - gets (worse|bigger|larger) (when|with|on|if|after|in summer|in winter)
      - increasing (dose|dosage|fluids|fibre|activity|exercise|time|intake|medication|insulin|mileage)
      - growing (well|normally|pains)
      - (worsening|worsened) (after|with|on|when|by)
  at-night:
    label: symptoms at night
    role: feature
    said:
      - nocturnal
      - (worse|worst) in bed
      - (worse|mainly|especially|mostly|worst|bad|unbearable) (at|in|during) night
      - (worse|worst) (and|at|in) .. at night
      - (wakes|waking|woken|woke) .. night
      - (wakes|woke|woken) .. from sleep
      - (at|in|during) night
      - night pain
      - (wakes|woke|woken) (me|him|) (about|around|) (1|2|3|4|two|three|four) am
      - (wakes|woke|woken) (me|him|) (about|around|) (two|three|four) in morning
      - (keeps|keeping|kept) (me|him|) awake
      - most nights
    never:
      - (hardly|barely|cannot) keep (him|) awake
      - (sleep|sleeps|asleep|bed|work|works|drive|driving|takes|taken|uses|wears|drinks|eats|feeds) .. at night
      - "(mg|tablet|tablets|dose|pillows|CPAP|oxygen|wine|beers|bourbons|#) at night"
      - (slept|sleeps|work|worked) (most|all) night
      - (pee|wee|urinate|toilet|bathroom|loo|urine|times|twice|once|up) (at|in|during) night
      - (wine|beer|beers|drinks|pints|alcohol) most nights
  on-exertion:
    label: symptoms on exertion
    role: feature
    said:
      - (exertion|exertional|uphill|SOBOE|DOE)
      - (on|with|during|after|when|while) (exercise|exercising|effort)
      - exercise (induced|related|brings)
      - (on|when climbing|while climbing) (stairs|steep hills|hill)
      - (when|while|on|with|after) (I|he|she|) walking
      - (when|while) (I|he|she|) running
      - "(after|at|only|about) (#|a hundred|two hundred|fifty) (yards|metres|meters)"
      - walk .. (yards|metres|meters|block) before
      - (climbing|with|on one flight of|on a flight of|up) (stairs|hills)
      - (climbing|after) (one|two|a) flight of stairs
      - pushing (mower|barrow)
      - taking dog up
    never:
      - (takes|regular|little|no) exercise
      - (fell|slipped|tripped) (on stairs|while walking|when walking)
      - (fell|slipped|tripped) (when|while) (I|he|she) walking
      - uphill easier
      - exercise (bike|program|programme|class|routine)
      - (difficulty|trouble|cannot|or) climbing stairs
      - fell (up|on) stairs
      - could climb stairs
  eases-with-rest:
    label: relief with rest or a nitrate
    role: feature
    said:
      - (relieved|eases|settles|resolves|better|subsides|improves) .. (GTN|nitroglycerin)
      - (eases|settles|resolves|goes|subsides) .. minutes .. (rest|stopping)
      - (stand still|stop|rest) .. minutes and .. (gone|goes|eases|go)
      - rest (helps|relieves|eases)
      - (relieved|eases|settles|resolves|goes|goes away|better|subsides|improves) (with|w|by|on|after|at) rest
      - (eases|settles|resolves|goes|goes away|stops|subsides) (when|if|once) (I|he|she) (rest|stop|stand still)
  on-movement:
    label: symptoms that are worse on movement
    role: feature
    said:
      - (worse|aggravated|worsens|worsened) .. (movement|moving|bending|twisting|lifting|turning)
      - (pain|painful) (on|with|w|when|if) (I|he|she|any|) (movement|moving|bending|twisting|lifting|turning)
      - (pain|painful) to (move|bend|twist|lift|turn)
      - (movement|moving|bending|twisting) (hurts|aggravates|makes it worse)
  after-meals:
    label: symptoms after meals
    role: feature
    said:
      - after (meals|eating|food|meal|dinner|I eat|feeds|feeding|feed)
      - (postprandial|post prandial)
      - after (every|each) .. (feed|feeding|meal)
      - (worse|comes on|triggered|brought on) (with|w|by|on|when) (fatty|spicy|rich|) (eating|meals|food)
      - after (large|heavy|big|spicy|fatty|rich|greasy) (evening|) (meal|food)
      - (of starting|during) (a|) meal
      - at mealtimes
    never:
      - (hyperglycaemia|glucose|sugars|checking) .. (postprandial|after meals)
      - (better|eases|relieved) after (meals|eating|food)
  lying-down:
    label: symptoms that are worse lying down
    role: feature
    said:
      - (worse|worst|especially|aggravated) .. (lying|supine|recumbent)
      - (when|on) (I|he|she|) lying (down|flat|back)
      - when (supine|recumbent)
      - meals and when (I|he|she) lie
      - hurts when (I|he|she) lie down
    never:
      - (disappears|eases|better|goes|goes away|settles|reduces|relieved) (when|on) (I|he|she|) lying (down|flat)
  burning:
    label: burning pain
    role: feature
    said: (burning|burns|searing)
    never: [burning up, (wood|fat|calorie) burning, burning (smell|calories|rubber)]
  colicky:
    label: cramps or colicky pain
    role: feature
    said: [(colicky|colic|cramping|cramps|crampy|griping), in waves]
  one-sided:
    label: symptoms on one side only
    role: feature
    said:
      - unilateral
      - (only|all) .. one side
      - one sided
      - (only|just) one (eye|ear|leg|nostril)
      - one (eye|ear|leg|nostril) only
      - (left|right) (side|eye|ear) only
    never: [one side (and|or|to) .. other, (lie|lying|sleep|sleeps) on one side]
  resolved:
    label: complete recovery
    role: feature
    said:
      - back to (normal|baseline|himself|herself)
      - (now|feels) (fine|normal|asymptomatic) (now|again)
      - came (round|around|to) quickly
      - (quick|rapid|full) recovery
      - (completely|fully) (resolved|recovered|gone)
      - all (resolved|gone)
      - (resolved|recovered) (completely|fully|spontaneously)
      - all (came|come) back
      - (resolved|recovered|cleared|gone|passed|settled|wore off) (in|within|after) .. (minutes|mins|hour)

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
      - within (seconds|minutes)
      - all at once
      - (instantly|instantaneous)
      - like .. switch
      - straight away
      - right away
    opposite: (gradual|gradually|insidious)
  severe:
    label: severe pain
    role: feature
    background: sometimes
    said:
      - (excruciating|agony|agonising|agonizing|unbearable|writhing)
      - (8|9|10) (/|out of) 10
      - doubled (over|up)
      - worst pain
      - (severe|terrible|awful|horrible|dreadful|intense|exquisite|exquisitely|dreadfully|extremely|horrendous) .. (pain|painful|tender|headache|ache)
      - pain .. (severe|terrible|awful|horrendous)
      - screaming in pain
  episodic:
    label: repeated attacks
    role: feature
    background: sometimes
    said:
      - (episodes|attacks|bouts|spells|recurrent|episodic|intermittent|intermittently)
      - (comes|come|coming) and (goes|go|going)
      - (on and off|off and on)
      - (happened|had this|had it|had them|similar) .. before
      - keeps (happening|coming back)
      - (similar|previous) episode
      - (once|twice|times) (a|per) (week|month)
  progressive:
    label: steady worsening
    role: feature
    background: sometimes
    said:
      - (progressive|progressively)
      - (getting|got|gets|steadily|gradually|slowly) (worse|bigger|larger)
      - (slowly|steadily) (growing|enlarging)
      - more and more
      - (worsening|increasing|enlarging|growing|doubled)
      - worse and worse
      - over (past|last) .. (year|years)
  at-night:
    label: symptoms that are worse at night
    role: feature
    said:
      - (worse|mainly|especially|mostly|worst) .. night
      - (wakes|waking|keeps|keeping) .. (night|awake|sleep)
      - nocturnal
      - (worse|worst) in bed
      - (at|in|during) night
      - (2|3|two|three) (am|in morning)
  on-exertion:
    label: symptoms on exertion
    role: feature
    said:
      - (exertion|exertional|exercise|exercising|uphill|SOBOE|DOE)
      - (climbing|climbs|climb|up|on) (stairs|hills|hill)
      - (when|while|on|with|after) (I|he|she|) (walk|walks|walking)
      - (when|while|on) running
      - flight of stairs
      - (on|up) .. (hills|slopes)
      - walking .. (yards|metres|meters|blocks|uphill)
      - (walking|taking) .. dog
      - (hundred|200|100|300) (yards|metres|meters)
      - (pushing|mowing) .. (mower|lawn|barrow)
    never: (takes|regular|little|no) exercise
  eases-with-rest:
    label: relief within minutes of rest
    role: feature
    said:
      - (relieved|eases|eased|settles|resolves|goes|better|stops|subsides|improves|disappears) .. (rest|resting|stop|stops|stopping|GTN|nitroglycerin)
      - (stand|stop|sit) .. (minute|minutes) .. (gone|goes|eases|go)
      - stand still
  on-movement:
    label: pain that is worse on movement
    role: feature
    said:
      - (worse|pain|hurts|aggravated|worsens|worsened) .. (movement|moving|move|moves|bending|bend|twisting|twist|lifting|turning)
  after-meals:
    label: symptoms after meals
    role: feature
    said:
      - after (meals|eating|food|meal|dinner|I eat|feeds|feeding|feed)
      - (postprandial|post prandial)
      - (worse|comes) .. (eating|meals|food)
      - (large|heavy|big|spicy) (meal|meals|food|foods)
      - (starting|during|at) (a|) (meal|meals|mealtimes)
      - after (every|each) .. (feed|feeding|meal)
  lying-down:
    label: symptoms that are worse lying down
    role: feature
    said: (worse|when|on|especially) .. (lying|lie|lies|supine|recumbent)
  burning:
    label: burning pain
    role: feature
    said: (burning|burns|searing)
  colicky:
    label: cramping or colicky pain
    role: feature
    said: [(colicky|colic|cramping|cramps|crampy|griping), in waves]
  one-sided:
    label: symptoms on one side only
    role: feature
    said: [unilateral, one sided, (only|all) .. one side, one (eye|ear|leg|nostril)]
  resolved:
    label: complete recovery after the attack
    role: feature
    said:
      - (completely|fully|all) (resolved|recovered|gone)
      - back to (normal|baseline|himself|herself)
      - (resolved|recovered|cleared) .. (minutes|hour|spontaneously)
      - (now|feels) (fine|normal|asymptomatic) (now|again)
      - came (round|around|to) quickly
      - (quick|rapid|full) recovery
      - (all|it) (came|come) back
      - (gone|passed|cleared|settled|wore off) .. (minutes|hour)

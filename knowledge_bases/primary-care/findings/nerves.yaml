# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  headache:
    label: headache
    said:
      - (headaches|HA|cephalgia)
      - head (pain|pounding|throbbing|splitting|killing)
      - bad head
      - (pain|throbbing|pounding) (in|at|over|across|around|behind|) (head|temple|temples|forehead)
      - (pain|throbbing|pounding) .. (back|side|sides|top|front) of head
      - (pain|throbbing|pounding) .. (temple|forehead)
      - head .. (vice|thumping)
      - head (really|just|still) (aches|pounding|throbbing)
      - (splitting|sore) head
      - a (thumping|banging) head
      - head (just|) exploded
    never:
      - head of (bed|femur|radius|pancreas|penis)
      - (radial|femoral|humeral|metatarsal|fibular) head
  thunderclap:
    label: sudden or worst-ever headache
    parent: headache
    said:
      - thunderclap
      - worst (ever|) headache
      - (sudden|explosive|instant) (onset|) (occipital|frontal|exploding|splitting|blinding|) headache
      - sudden .. (exploding|explosive) .. headache
      - headache (came on|started|began|hit) (suddenly|instantly)
      - head (just|) exploded
    details:
      - worst (ever|of life)
      - like .. (hit|kicked|struck) .. head
      - (peaked|maximal) .. (seconds|instantly|onset)
      - (peaked|maximal) (within|in under|in less than) (a|one|1) minute
      - (full|maximum|maximal|peak) (severity|intensity|force) .. (seconds|instantly)
      - (like|with) a (baseball|cricket) bat
      - like an explosion
      - worst pain .. (life|ever)
      - something (just|) exploded
    never: worst headache (is|in) (morning|evening)
  throbbing:
    label: throbbing headache
    parent: headache
    details: (throbbing|pulsating|pounding|pulsatile|throbs|pulsing|thumping)
    never:
      - (heart|chest|pulse) (keeps|was|starts|) (pounding|thumping)
      - (pounding|thumping) (heart|heartbeat|chest)
      - (pulsatile|pulsing|pulsating) (tinnitus|mass|noise|sound|whooshing)
      - (tooth|ear|finger|toe|thumb|leg|jaw) (throbbing|throbs)
    said: head (pounds|throbs)
  half-head:
    label: headache on one side
    parent: headache
    said:
      - (left|right|one|L|R) (sided|side|temporal|frontal|parietal) (throbbing|pounding|pulsating|) (headache|head pain)
      - unilateral (throbbing|pounding|pulsating|) (headache|head pain)
      - hemicranial
      - headache (,|) (usually|always|mostly|only|) (unilateral|one side|left side|right side|L side|R side)
      - (pain|throbbing|pounding) .. (left|right|one|L|R) (side of head|temple)
    details:
      - (left|right|one|L|R) (side|half) of head
      - (left|right|one|L|R) temple
      - (usually|always|mostly) (left|right|one|L|R) sided
      - (throbbing|pounding|pulsating) (,|) (unilateral|one side|left side|right side|L side|R side)
      - (unilateral|one sided|left sided|right sided|L sided|R sided) (,|and) (throbbing|pounding|pulsating)
  band-headache:
    label: tight, pressing or two-sided headache
    parent: headache
    details:
      - (band|vice|vise) (-|) like
      - like a (tight|) (band|vice|vise|cap|hat)
      - tight (band|cap|hat)
      - (bifrontal|bitemporal)
      - both (sides of head|temples)
      - (tightness|pressure) (around|round|across) (head|forehead)
    never: band .. (chest|middle|waist|ribs|abdomen)
    said:
      - (head|headache) .. (band|vice|vise)
      - (band|vice|vise) .. (head|forehead|temples|skull)
      - (bilateral|pressing|tight|tightening) (frontal|temporal|occipital|dull|) headache
      - headache (,|) (bilateral|pressing|tight|both sides)
  behind-eye:
    label: pain behind or around an eye
    parent: headache
    said:
      - (pain|headache|poker|stabbing|boring|throbbing) .. (behind|around) (one|L|R|) eye
      - (retro orbital|retroorbital|periorbital|orbital) (pain|headache)
    details: behind (one|L|R|) eye
  eye-and-nose:
    label: watering eye or running nostril with the headache
    parent: headache
    details:
      - nostril .. (runs|blocked|running|blocks)
      - eye .. (waters|watering|streams)
      - (lacrimation|tearing of eye)
      - ipsilateral (tearing|rhinorrhoea|nasal congestion)
  morning-headache:
    label: headache on waking or straining, or swollen optic discs
    parent: headache
    said:
      - morning (headache|headaches)
      - papilloedema
      - (wakes|waking) (up|) with (a|) headache
      - headache .. (worse|worst) .. (morning|waking|coughing|straining)
    details:
      - (worse|worst) (first thing|in morning|on waking|on straining|when straining)
      - worse (on|with|when|when i|if i|) (coughing|cough) (or|and|/) (straining|bending|lying|sneezing)
      - (swollen|blurred) optic (discs|disc)
      - optic (disc|discs) (swollen|blurred)
  aura:
    label: aura or flashing lights
    said:
      - zig zag
      - flashing lights
      - (wavy|jagged) lines
      - (aura|zigzag|zigzags|scintillating|shimmering|visual aura)
      - sparkly (lights|vision|bits|spots)
      - scotoma
    never: central scotoma
  phonophobia:
    label: sensitivity to noise
    said:
      - phonophobia
      - (sensitive|sensitivity) .. (noise|sound)
      - quiet room
      - (noise|noises|sound) (and|or|/) light .. (worse|bothers|hurts|unbearable)
      - (noise|noises|loud sounds) (bothers|hurts|unbearable|intolerance)
      - (noise|noises|sound) (makes|made) .. worse
      - worse (with|by) (light and|light or|loud|) noise
      - cannot (stand|bear|tolerate) (light or|light and|loud|) noise
  scalp-tenderness:
    label: tender scalp or temple
    said:
      - (scalp|temple|temporal artery|temporal) (tenderness|tender|sore)
      - (hurts|pain|tender|sore) .. (comb|combing|brush|brushing) .. hair
      - tender (over|on|) (scalp|temple|temporal artery)
      - tender .. (scalp|temple|temporal artery)
  jaw-claudication:
    label: pain or a tired jaw on chewing
    said:
      - jaw claudication
      - jaw .. (pain|tired|tires|sore|cramps) .. (chewing|eating)
      - (pain|ache) .. chewing
      - chewing .. jaw (pain|tired)
  face-shocks:
    label: stabs of pain in the face, or pain set off by a light touch
    said:
      - (electric|shock|shocks|stabbing|shooting|lancinating|jolts) .. (face|cheek|jaw)
      - (triggered|brought on|set off) by (shaving|light touch|touching face|touching cheek)
      - (triggered|brought on|set off) by .. brushing teeth
      - (pain|shocks|stabs|jolts) .. (triggered|brought on|set off) by (wind|touch|touching|talking)
  stiff-neck:
    label: neck stiffness
    said:
      - (stiff neck|meningism|Kernig|Kernig's|Brudzinski|Brudzinski's)
      - nuchal rigidity
      - cannot .. chin .. chest
      - (resists|pain on|limited) neck flexion
      - cannot (bend|flex) neck
      - neck (really|so|bit|getting|gone|going|went|got|all|painful and|sore and|) stiff
      - neck ('s|) stiff
    opposite: neck supple
  fontanelle:
    label: bulging fontanelle
    role: sign
    said: (bulging|tense|full) ~ (fontanelle|fontanel|soft spot)
  confusion:
    label: confusion
    group: brain
    said:
      - (confused|disoriented|disorientated|muddled|delirious|incoherent)
      - altered mental (status|state)
      - (talking|speaking) (nonsense|rubbish)
      - not making sense
      - (odd|strange|bizarre) behaviour
      - (acting|behaving) (oddly|strangely)
      - dazed
      - cannot think straight
      - isn't making .. sense
      - picking at (sheets|air|things)
      - (doesn't|didn't|cannot) (recognise|recognize) (me|us|family|wife|husband|daughter|son)
      - (doesn't|didn't) know (where|who) (he|she|i) (is|was|am)
      - (doesn't|didn't) know what (day|year) it is
      - thinks (he's|she's) (back|) at
      - cannot hold attention
      - not making (much|any) sense
      - mumbling (nonsense|incoherently)
      - fluctuating (confusion|attention|cognition)
    opposite: (alert|oriented|orientated)
    never:
      - confused (about|by|as to) (dose|tablets|instructions|medication|which|why|how|whether)
      - (medic|medical) alert
      - alert (bracelet|card)
  drowsy:
    label: drowsiness or unresponsiveness
    group: brain
    said:
      - (drowsy|sleepy|obtunded|unresponsive|unconscious|unrousable|somnolent|stuporous|listless|comatose)
      - (hard|difficult|cannot) to (wake|rouse)
      - (reduced|decreased|low) (consciousness|GCS|responsiveness)
      - GCS (3|4|5|6|7|8|9|10|11|12|13)
      - (barely|hardly) (wake|rouse|responsive|responding)
      - won't wake
      - (not|isn't) responding (to|when) (me|us|voice|name|pain|i|we)
      - (he|she|baby|he's|she's) (not|isn't) responding (properly|normally|at all)
      - (found|still|remains) unconscious
      - unresponsiveness
    never:
      - unresponsive to (treatment|antibiotics|therapy|medication|steroids|inhalers|salbutamol|analgesia|painkillers)
      - non drowsy
  seizure:
    label: seizure
    said:
      - had a fit
      - tonic clonic
      - post ictal
      - eyes rolled
      - (seizures|convulsion|convulsions|convulsing|postictal)
      - (having|has) (a fit|fits)
      - (jerking|jerked) .. (all limbs|four limbs|4 limbs|all over|arms and legs|rhythmically|for minutes)
      - (stiff|stiffened|rigid|collapsed|fell|unconscious) .. (jerking|jerked)
      - (rhythmic|limb|body|generalised|started|began) jerking
      - (he|she|body|suddenly) (went|going) (stiff|rigid)
      - (started|began|stopped) fitting
      - fitting
    never:
      - fit (note|and well|and healthy|of coughing)
      - (coughing|sneezing) (fit|fits)
      - fitting (a|new) (kitchen|carpet|bathroom)
      - (he|she) (was|is) (fitted with|fitted for|fit and)
      - (he's|she's|still) fit (and|as|enough|for)
      - (ill|tight|loose|poorly|well|badly|coil|lens) (-|) fitting
  tongue-bite:
    label: bitten tongue
    said: [(bit|bitten|biting) .. tongue, tongue (bite|biting|laceration)]
  staring-spells:
    label: staring spells or daydreaming
    said:
      - (staring|blank|vacant) (spells|episodes|stare)
      - stares (blankly|into space)
      - (zones|zoning) out
      - daydreaming
      - daydreams
      - (stop|stops) mid sentence
      - (becomes|goes) blank
      - stares (and|then)
      - (blinks|stop|stops) .. stare
  one-sided-weakness:
    label: weakness of an arm or leg on one side
    group: stroke
    said:
      - (hemiparesis|hemiplegia)
      - (left|right|one) (sided|side) (weakness|weak)
      - (weakness|weak) (left|right|one) (arm|side|leg|hand)
      - cannot (lift|move|raise|use) (left|right) (arm|leg|side)
      - pronator drift
      - focal (neurology|deficit|deficits|weakness)
      - (limb|arm) weakness
      - (left|right) (arm|hand|leg) .. (weak|weakness|limp|clumsy|useless)
      - (left|right) (arm|hand|leg) (went|gone|going|suddenly|) heavy
      - (left|right) (arm|hand) and leg .. (heavy|dead)
      - (dragging|drags) (one|L|R|) leg
      - (left|right) upper and lower (limb|extremity) weakness
    opposite:
      - (neuro|neurological|neurologic) (exam|examination) normal
      - (arms|limbs) (and legs|and speech|and face|) (completely|all|both|) (normal|fine|strong)
    never: dragging (pain|feeling|sensation)
  face-droop:
    label: drooping face
    said:
      - (face|facial|mouth|smile) (droop|drooping|drooped|weakness|palsy|lopsided|paralysis|asymmetry|crooked)
      - (face|mouth|smile) .. (droop|droops|drooping|drooped|lopsided|paralysed|crooked)
      - (face|mouth) (suddenly|just|) dropped
    never:
      - (eyelid|eyelids|lid|lids) (droop|droops|drooping)
      - (drooping|droopy) (eyelid|eyelids|lid)
  forehead-weak:
    label: inability to close one eye or wrinkle the forehead
    parent: face-droop
    said:
      - eye .. won't (close|shut)
      - (cannot|won't|doesn't|difficulty|inability) .. (close|closing|shut) (one|that|L|R|) eye
      - (cannot|won't|doesn't|difficulty|inability) .. (wrinkle|raise) (one|that|L|R|) (forehead|eyebrow)
      - incomplete (eye|eyelid|lid) closure
      - forehead (involved|affected)
      - (cannot|not) .. (fully close|close fully) .. eye
  speech:
    label: slurred speech or difficulty speaking
    group: stroke
    said:
      - (slurred|slurring|dysarthria|aphasia|dysphasia|garbled|jumbled|aphasic)
      - speech (disturbance|disturbances|difficulty|problems)
      - (cannot|trouble|difficulty|struggling) (to|with|) (speak|speaking|talk|talking)
      - (cannot|trouble|difficulty|struggling) .. (find|finding|form|forming) (right|) words
      - (cannot|trouble|difficulty|struggling) .. get words out
      - word finding
    opposite: speech (normal|fine|clear)
    never:
      - (speak|speaking|talk|talking) (in|) (full|whole|complete|) sentences
      - (speak|speaking|talk|talking) (english|about)
      - (speak|speaking|talk|talking) to (anyone|anybody|people|me|doctor|wife|husband)
  both-legs-weak:
    label: weakness of both legs
    said:
      - (both legs|lower limbs|lower extremities) (weak|weakness|heavy|giving way|buckling)
      - legs (getting|going|gone|went|got|become|so|really|increasingly|) (weak|weaker|giving way|gave way|buckling)
      - both legs .. (weak|weaker|give way|gave way)
      - (paraparesis|paraplegia)
      - (bilateral|B) (leg|lower limb|lower extremity|LE) weakness
      - (weakness|weak) (in|of|) (legs|lower limbs|lower extremities|b LE)
      - leg (pain|numbness|tingling) (/|or) (tingling /|numbness /|) weakness
      - (both feet|feet keep) (catching|dragging|slapping)
    never:
      - (weakness|weak) (in|of) (left|right|one|L|R) (lower|) (leg|limb|extremity)
      - (left|right|one|L|R) (lower|) (leg|limb|extremity) weakness
      - (left|right|one|L|R) (lower|) (leg|limb|extremity) (getting|going|gone|went|got|) (weak|weaker|heavy)
      - (left|right|one|L|R) leg (giving|gave) way
      - (left|right) (upper|arm) and (lower|) (leg|limb|extremity) weakness
  ascending:
    label: climbing weakness or numbness, or lost reflexes
    said:
      - (areflexia|areflexic)
      - ascending (weakness|paralysis|numbness|paraesthesia|tingling)
      - (absent|lost) (tendon|deep tendon|) reflexes
      - reflexes .. absent
      - (weakness|numbness|tingling) .. (spreading|moving|creeping|climbing|spread|moved|crept) (up|upwards)
      - (absent|no) (ankle and knee|knee and ankle|knee) (reflexes|jerks)
      - flaccid (weakness|paralysis|paraparesis|legs|limbs)
      - (weakness|numbness|tingling) .. (started|began) .. (ankles|feet) .. (now|up)
    never: (red|light|gag|corneal|cremasteric|pupillary) reflex
  fatigable:
    label: worsening with use or through the day
    said: [(fatigable|fatiguable|fatigability), worse .. (end of day|evening|evenings|day goes)]
  numbness:
    label: numbness or tingling
    said:
      - (numb|tingling|tingle|tingly|paraesthesia|paresthesias)
      - pins and needles
      - (cannot|hardly|barely) feel .. (toes|feet|fingers|hand|leg|arm|face)
      - (dead|woolly) feeling
      - P (+|&) N
      - (reduced|lost|altered|loss of) sensation
      - (lost|loss of|no) feeling (in|down)
      - (hand|arm|fingers|leg|foot) (goes|go|went|gone|) (dead|asleep|fizzing|fizzy)
      - (fizzing|fizzy) (feeling|sensation|fingers|hand|feet)
    never:
      - emotionally numb
      - numb (inside|emotionally)
  numb-feet:
    label: numb, tingling or burning feet
    parent: numbness
    said:
      - (numb|numbness|tingling|burning|pins and needles) ~ (feet|toes|soles)
      - walking on (cotton|pebbles)
      - (stocking distribution|glove and stocking|stocking glove)
    never:
      - (little|big|great|fourth|third|one) (toe|toes)
      - (left|right|L|R) foot
  numb-thumb:
    label: tingling in the thumb and first fingers, or carpal tunnel signs
    parent: numbness
    said:
      - (Tinel|Tinel's|Phalen|Phalen's)
      - thenar (wasting|atrophy|weakness)
      - (shake|flick) (it|them|hand|hands) (out|awake)
      - have to shake (it|them|hand|hands)
    details: [thumb .. (index|middle|fingers), thumb .. (two|next|first) .. fingers]
  numb-lips:
    label: numb or tingling lips, fingers or hands
    parent: numbness
    said:
      - (tingling|tingly|numb) ~ (lips|around mouth|fingers|fingertips|hands)
      - (perioral|circumoral) (tingling|numbness|paraesthesia)
      - pins and needles .. (lips|fingers|fingertips|hands)
  saddle:
    label: numbness between the legs or a lax anus
    parent: numbness
    said:
      - (reduced|lax|poor) anal tone
      - anal tone .. (lax|reduced)
      - (saddle|perianal|perineal) (anaesthesia|numbness|paraesthesia)
      - (reduced|altered|lost|loss of) (saddle|perianal|perineal) sensation
      - (numb|numbness) .. (buttocks|between legs|perineum|bottom|genitals|wipe|wiping|saddle)
      - (cannot|don't|barely|hardly) feel .. (toilet paper|paper|wipe|wiping|seat)
      - (sensation|pinprick) .. (reduced|absent|lost|altered) .. (perineum|buttocks|perianal)
    never: bottom of (foot|feet|leg|toes|heel)
    opposite: (saddle|perianal|perineal) sensation (intact|normal)
  vertigo:
    label: vertigo
    said:
      - (spinning|spins|spun)
      - room .. (whizzes|whirls|swims|goes round)
      - room (keeps|started|starts|) (moving|going round|tilting)
    never:
      - dizzy spells
      - (spin|spinning) (class|classes|bike)
  positional:
    label: vertigo that is brief or set off by head movement
    parent: vertigo
    said: (Hallpike)
    details:
      - (rolling|roll|rolls|turning|turn|turns|turned|rolled) (over|) .. bed
      - (looking|look|looks) up
      - (less than|under) a minute
      - (turn|turning|turns|move|moving) head
      - head (movement|movements)
      - rolls to
      - positional
      - (lasts|lasting|lasted|for) .. (seconds|secs)
      - (seconds|secs) (each time|at a time)
  nystagmus:
    label: nystagmus
    role: sign
    said: nystagmus
  unsteady:
    label: unsteadiness or clumsiness
    said:
      - (unsteady|ataxia|ataxic|staggering|wobbly|imbalance|stumbling|veering|dysmetria|clumsy)
      - (off|poor|lost|loses|losing) balance
      - cannot (stand|walk) (straight|unaided)
      - (balance|coordination) (problems|issues)
      - (veers|incoordination|unsteadiness|clumsiness)
      - gait (instability|disturbance)
    never:
      - (electrolyte|hormone|hormonal|chemical|muscle) imbalance
      - wobbly (tooth|teeth)
      - (tooth|teeth) wobbly
      - (shoulder|fluid) imbalance
  falls:
    label: recent fall
    history: true
    said:
      - (recurrent|frequent|several|two|multiple) falls
      - (had a|after a|mechanical|recent) fall
      - fell (over|down|off|onto|on|at|in|from)
      - FOOSH
      - found on floor
      - tripped
      - (i|he|she|patient|pt|mum|dad|foot) slipped
      - slipped (on|in|off|over|down|and fell)
    never:
      - falls asleep
      - (fell|falls) (asleep|ill|pregnant)
      - fell (in love|on deaf)
      - (recent|a) fall in (weight|blood|pressure|haemoglobin|sats)
      - slipped disc
  tremor:
    label: tremor or shakiness
    said:
      - (shaky|tremulous|trembling|jittery|shakes|tremors)
      - (hand|hands) .. (shake|shaking|shakes)
      - shaking
      - (tremor|tremoring|shakiness|trembles)
    never:
      - (shake|shakes|shaking) (hands with|head|it out|them out|hand out)
      - (whey|protein|milk|diet) shakes
      - (or|when|on|makes|to) (shake|shakes|shaking) hands
      - shaking (chills|rigors|so hard|with cold|with fever)
      - (shivering|chills|rigors|fever) and shaking
      - shaking and shivering
  rest-tremor:
    label: tremor at rest
    parent: tremor
    said:
      - (rest|resting) tremor
      - pill rolling
      - (tremor|shakes|shaking|trembles) .. (at rest|resting)
    details: (even|worse|mainly|mostly|only) at rest
  action-tremor:
    label: tremor on using the hands
    parent: tremor
    said: (action|postural|intention|kinetic) tremor
    details:
      - (better|improves|helps|eases) ~ (alcohol|wine|drink)
      - (holding|hold|holds) (a|) (cup|mug|glass|pen|spoon|fork|something|things|anything|arms out|hands out)
      - (spills|spilling|spill)
      - (when|on|with|while|affects) (he is|she is|i am|) writing
  slowness:
    label: slow or stiff movement
    said:
      - (bradykinesia|shuffling|shuffles|cogwheel|cogwheeling|micrographia|hypomimia)
      - (handwriting|writing) .. (smaller|small|tiny)
      - (masked|expressionless) (face|facies)
      - (slower|slowed|slowness) (in|at|of|with|) (walking|movement|movements)
      - (he|she|i|husband|wife|dad|mum) slowed (right|) down
      - (reduced|decreased|less|lost|loss of) arm swing
      - arm swing (reduced|decreased)
      - (doesn't|not) swing arm
    never: slow (bowel|fetal|baby) movements
  memory:
    label: memory loss
    said:
      - (forgetful|forgetfulness)
      - (keeps|always|increasingly|been|started) forgetting
      - (forgetting|forgets) (things|names|words|conversations|appointments|answer|where|what|people|everything)
      - memory (problems|worse|getting worse|decline|poor|going)
      - (repeats|repeating|asks) .. same (question|questions|thing|story|stories)
      - (repeats|repeating) (himself|herself|myself|questions)
      - (getting|got|gets) lost
      - (misplacing|misplaces) (things|keys|items|objects|belongings)
      - cognitive (decline|deficits|impairment)
    never: not remember .. (trauma|injury|injuring|bite)
  restless-legs:
    label: urge to move the legs at rest
    said:
      - urge to move
      - (crawling|creepy|fidgety) (feeling|sensation|) legs
      - (restless|fidgety) legs
      - legs (get|so|really|) (restless|fidgety)
      - (irresistible|constant|overwhelming) need to move
      - (need|have) to (keep moving|move) legs
      - (creeping|crawling|fizzing) (feeling|sensation) .. (calves|legs)
    never: urge to move bowels

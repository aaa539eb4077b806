# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  headache:
    label: headache
    said:
      - (headaches|HA|cephalgia)
      - head (pain|pounding|throbbing|splitting|killing)
      - (pain|throbbing|pounding) .. (head|temple|temples|forehead)
      - bad head
      - head .. (vice|thumping|aches)
  thunderclap:
    label: worst headache ever, within a minute
    parent: headache
    said: [thunderclap, worst headache, (sudden|explosive|instant) .. headache]
    details:
      - worst .. (life|ever)
      - (hit|kicked|struck) .. back of head
      - (peaked|maximal) .. (seconds|minute|instantly|onset)
      - (full|maximum|maximal|peak) .. (seconds|minute)
      - (bat|hammer|explosion|exploded)
  throbbing:
    label: throbbing headache
    parent: headache
    details: [(throbbing|pulsating|pounding|pulsatile|throbs|pulsing|thumping), thumping]
  half-head:
    label: headache on one side
    parent: headache
    said: [(left|right|one) sided headache, hemicranial]
    details: [(left|right|one) side of head, unilateral, (left|right|one) (sided|side|temple)]
  band-headache:
    label: tight band around the head
    parent: headache
    details:
      - (band|vice|vise|bilateral|tightness|pressing|bifrontal)
      - both sides
      - (tight|dull) (ache|pressure|headache|cap)
  behind-eye:
    label: headache behind one eye
    parent: headache
    said: [(behind|around) (left|right|one) eye, (retro orbital|retroorbital|periorbital|orbital) (pain|headache)]
  eye-and-nose:
    label: watering eye or running nostril during the headache
    parent: headache
    details:
      - eye .. (waters|watering|tears|streams|droops)
      - nostril .. (runs|blocked|running|blocks)
      - (lacrimation|ipsilateral)
      - same time (every|each) (night|day)
  morning-headache:
    label: headache on waking or straining
    parent: headache
    said: [morning (headache|headaches), papilloedema]
    details: [worse .. (morning|mornings|waking|coughing|straining), (swollen|blurred) (optic|) (discs|disc)]
  aura:
    label: visual aura
    said:
      - (aura|zigzag|zigzags|scotoma|scintillating|shimmering|sparkly)
      - zig zag
      - flashing lights
      - (wavy|jagged) lines
  phonophobia:
    label: sensitivity to noise
    said:
      - phonophobia
      - (noise|sound|sounds|noises) .. (worse|bothers|hurts)
      - (sensitive|sensitivity) .. (noise|sound)
      - quiet room
  scalp-tenderness:
    label: tender scalp or temple
    said:
      - (scalp|temple|temporal artery|temporal) (tenderness|tender|sore)
      - (hurts|pain|tender|sore) .. (comb|combing|brush|brushing) .. hair
      - tender .. (scalp|temple|temporal)
  jaw-claudication:
    label: jaw pain on chewing
    said: [jaw claudication, jaw .. (chewing|chew|chews|eating|tired), (pain|ache) .. chewing]
  face-shocks:
    label: electric stabs of pain in the face
    said:
      - (electric|shock|shocks|stabbing|shooting|lancinating|jolts) .. (face|cheek|jaw)
      - (triggered|brought|set) .. (shaving|brushing|wind|touch|touching|talking)
  stiff-neck:
    label: neck stiffness
    said:
      - (stiff neck|meningism|Kernig|Kernig's|Brudzinski|Brudzinski's)
      - nuchal rigidity
      - cannot .. chin .. chest
      - neck .. stiff
      - (resists|pain on|limited) neck flexion
      - cannot (bend|flex) neck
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
      - (doesn't|didn't) (know|recognise|recognize) .. (where|who|me)
      - thinks .. (he's|she's) at
      - (cannot|not) .. (hold attention|making much sense)
      - isn't making .. sense
      - picking at (sheets|air|things)
      - (mumbling|fluctuates|fluctuating)
    opposite: (alert|oriented|orientated)
  drowsy:
    label: drowsiness or coma
    group: brain
    said:
      - (drowsy|sleepy|obtunded|unresponsive|unconscious|unrousable|somnolent|stuporous|listless|comatose)
      - (hard|difficult|cannot) to (wake|rouse)
      - (reduced|decreased|low) (consciousness|GCS|responsiveness)
      - GCS (3|4|5|6|7|8|9|10|11|12|13)
      - (barely|hardly) (wake|rouse|responsive|responding)
      - won't wake
      - (not|isn't) responding
  seizure:
    label: seizure
    said:
      - (seizures|convulsion|convulsions|convulsing|fitting|jerking|jerked|postictal)
      - had a fit
      - tonic clonic
      - post ictal
      - (went|going) (stiff|rigid)
      - eyes rolled
  tongue-bite:
    label: bitten tongue
    said: [(bit|bitten|biting) .. tongue, tongue (bite|biting|laceration)]
  staring-spells:
    label: brief staring spells
    said:
      - (staring|blank|vacant) (spells|episodes|stare)
      - stares (blankly|into space)
      - (zones|zoning) out
      - daydreaming
      - daydreams
      - (stop|stops) mid sentence
      - (becomes|goes) blank
      - stare
  one-sided-weakness:
    label: weakness of an arm or leg on one side
    group: stroke
    said:
      - (hemiparesis|hemiplegia)
      - (left|right|one) (sided|side) (weakness|weak)
      - (left|right) (arm|hand|leg) .. (weak|weakness|heavy|limp|dead|clumsy|useless)
      - (weakness|weak) (left|right|one) (arm|side|leg|hand)
      - cannot (lift|move|raise|use) (left|right) (arm|leg|side)
      - pronator drift
      - dragging .. leg
      - focal (neurology|deficit|deficits|weakness)
      - (limb|arm) weakness
    opposite: [(neuro|neurological|neurologic) (exam|examination) normal, (arms|limbs) .. (normal|fine|strong)]
  face-droop:
    label: drooping face
    said:
      - (face|facial|mouth|smile) (droop|drooping|drooped|weakness|palsy|lopsided|paralysis|asymmetry|crooked)
      - (face|mouth|smile) .. (droop|droops|drooping|drooped|dropped|lopsided|paralysed|crooked)
  forehead-weak:
    label: inability to close one eye or wrinkle the forehead
    parent: face-droop
    said:
      - (cannot|won't|doesn't|difficulty|incomplete|inability) .. (close|closing|shut|closure|wrinkle|raise) .. (eye|forehead|eyebrow)
      - eye .. won't (close|shut)
      - forehead .. (involved|affected)
      - hyperacusis
      - (cannot|not) .. (fully close|close fully|raise) .. (eye|eyebrow)
  speech:
    label: slurred or lost speech
    group: stroke
    said:
      - (slurred|slurring|dysarthria|aphasia|dysphasia|garbled|jumbled|aphasic)
      - (cannot|trouble|difficulty|struggling) .. (speak|speaking|words|talk)
      - speech (disturbance|disturbances|difficulty|problems)
    opposite: speech (normal|fine|clear)
  both-legs-weak:
    label: weakness of both legs
    said:
      - (legs|both legs|lower limbs|lower extremities) (weak|weakness|heavy|giving way|buckling)
      - legs .. (weak|heavy|give way|gave way)
      - (paraparesis)
      - bilateral (leg|lower limb|lower extremity) weakness
      - (weakness|weak) .. legs
      - feet .. (catching|dragging|slapping)
      - legs .. weaker
  ascending:
    label: weakness that climbs from the feet, with lost reflexes
    said:
      - (ascending|areflexia|areflexic)
      - (absent|lost) reflexes
      - reflexes .. absent
      - (spreading|moving|creeping|climbing|spread|moved) (up|upwards) .. (legs|thighs|knees)
      - (absent|reduced|no) (tendon|deep tendon|ankle|knee) (reflexes|jerks)
      - flaccid
      - (started|began) .. (ankles|feet) .. (now|up)
  fatigable:
    label: weakness that grows with use and through the day
    said: [(fatigable|fatiguable|fatigability), worse .. (end of day|evening|evenings|day goes)]
  numbness:
    label: numbness or tingling
    said:
      - (numb|tingling|tingle|tingly|paraesthesia|paresthesias)
      - pins and needles
      - (reduced|lost|altered|loss of) (sensation|feeling)
      - (cannot|hardly|barely) feel .. (toes|feet|fingers|hand|leg|arm|face)
      - (dead|woolly) feeling
      - (fizzing|fizzy)
      - (hand|arm|fingers) (dead|asleep)
      - P (+|&) N
  numb-feet:
    label: numbness or burning of both feet
    parent: numbness
    said:
      - (numb|numbness|tingling|burning|pins and needles) ~ (feet|toes|soles)
      - (stocking)
      - walking on (cotton|pebbles)
  numb-thumb:
    label: tingling in the thumb and first fingers
    parent: numbness
    said: [(Tinel|Tinel's|Phalen|Phalen's|thenar), (shake|flick) (it|them|hand|hands) (out|awake), have to shake]
    details: [thumb .. (index|middle|fingers), thumb .. (two|next|first) .. fingers]
  numb-lips:
    label: tingling around the mouth and in the fingers
    parent: numbness
    said:
      - (perioral|circumoral|carpopedal)
      - (tingling|tingly|numb) ~ (lips|around mouth|fingers|fingertips|hands)
  saddle:
    label: numbness between the legs
    parent: numbness
    said:
      - (saddle|perianal|perineal) (anaesthesia|numbness|sensation|paraesthesia|area)
      - (numb|numbness) .. (buttocks|between legs|perineum|bottom|genitals|wipe|wiping|saddle)
      - (reduced|lax|poor) anal tone
      - (cannot|don't|barely|hardly) feel .. (toilet paper|paper|wipe|wiping|seat)
      - (sensation|pinprick) .. (perineum|buttocks|perianal)
      - anal tone .. (lax|reduced)
  vertigo:
    label: vertigo
    said: [(spinning|spins|spun), room .. (moving|going round|tilting), room .. (whizzes|whirls|swims|goes round)]
  positional:
    label: vertigo for seconds on moving the head
    parent: vertigo
    said: (Hallpike)
    details:
      - (rolling|roll|rolls|turning|turn|turns|turned|rolled) (over|) .. bed
      - (looking|look|looks) up
      - (seconds|positional)
      - (less than|under) a minute
      - (turn|turning|turns|move|moving) head
      - head (movement|movements)
      - (secs|sec)
      - rolls to
  nystagmus:
    label: nystagmus
    role: sign
    said: nystagmus
  unsteady:
    label: unsteadiness
    said:
      - (unsteady|ataxia|ataxic|staggering|wobbly|imbalance|stumbling|veering|dysmetria|clumsy)
      - (off|poor|lost|loses|losing) balance
      - cannot (stand|walk) (straight|unaided)
      - (balance|coordination) (problems|issues)
  falls:
    label: recent fall
    history: true
    said:
      - (tripped|slipped)
      - (recurrent|frequent|several|two|multiple) falls
      - (had a|after a|mechanical|recent) fall
      - fell (over|down|off|onto|on|at|in|from)
      - FOOSH
      - found on floor
    never: falls asleep
  tremor:
    label: tremor
    said: [(shaky|tremulous|trembling|jittery|shakes|tremors), (hand|hands) .. (shake|shaking|shakes), shaking]
  rest-tremor:
    label: tremor at rest
    parent: tremor
    said: [(rest|resting) tremor, pill rolling]
    details: (at rest|resting)
  action-tremor:
    label: tremor on using the hands
    parent: tremor
    said: (action|postural|intention|kinetic) tremor
    details:
      - (holding|hold|holds|writing|spills|spilling|spill)
      - (better|improves|helps|eases) ~ (alcohol|wine|drink)
  slowness:
    label: slow, stiff movement
    said:
      - (bradykinesia|shuffling|shuffles|cogwheel|cogwheeling|micrographia|hypomimia)
      - (slower|slowed|slowness) .. (walking|movement|movements|down)
      - (handwriting|writing) .. (smaller|small|tiny)
      - arm swing
      - (masked|expressionless) (face|facies)
  memory:
    label: memory loss
    said:
      - (forgetful|forgetting|forgets|forgetfulness)
      - memory (problems|worse|decline|poor)
      - (repeats|repeating|asks) .. (questions|same|himself|herself)
      - (getting|got|gets) lost
      - (misplacing|misplaces)
  restless-legs:
    label: urge to move the legs at rest
    said:
      - urge to move
      - (crawling|creepy|restless|fidgety) ~ legs
      - (need|urge) to move
      - (creeping|crawling|fizzing) .. (calves|legs)

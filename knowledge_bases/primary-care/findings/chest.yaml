# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  chest-pain:
    label: chest pain
    said:
      - chest (pain|discomfort|sore)
      - (pain|discomfort|ache) .. (chest|breastbone|breast bone|sternum)
      - (retrosternal|substernal|precordial|sternal) .. (pain|discomfort)
      - CP
  crushing:
    label: crushing or pressing chest pain
    parent: chest-pain
    said:
      - chest (pressure|heaviness)
      - (pressure|heaviness|weight|elephant|band|squeezing) .. chest
      - (weight|pressure|tightness|heaviness) .. (breastbone|sternum)
    details:
      - (crushing|squeezing|heavy|heaviness|gripping|vice|pressing)
      - pressure like
      - (dull|substernal|retrosternal|central) pressure
  to-arm-or-jaw:
    label: chest pain that spreads to the arm or jaw
    parent: chest-pain
    details:
      - (radiates|radiating|radiation|radiated|spreads|spreading|spread|going|goes|into|down) .. (arm|arms|jaw|neck)
      - (jaw|arm|arms) .. (ache|aches|aching|heavy|pain|numb)
      - (ache|pain|heaviness) .. (jaw|left arm)
  pleuritic:
    label: pain on breathing in
    parent: chest-pain
    said:
      - (pleuritic|pleurisy)
      - (worse|pain|hurts|catches|sharp|stabbing) .. (inspiration|deep breath|deep breaths|deep breathing|breathe in|breathing in|breathes in|breath in)
      - (stab|stabs|catch|knife) .. (breathe in|breathes in|breath)
      - (whenever|when|each time|every time) .. (breathe|breathes) in
    details: (worse|hurts) .. (breathe|breathing|breath)
  tearing:
    label: tearing pain
    said: (tearing|ripping) .. (pain|back|chest|sensation)
  to-back:
    label: pain that goes through to the back
    said:
      - (radiates|radiating|radiation|radiated|through|thru|spreads|spreading|goes|going|boring|bores) .. (to|into) back
      - between shoulder blades
      - interscapular
    never: (goes|going|go) back
  sits-forward:
    label: pain that eases on sitting forward
    said:
      - (better|relieved|eases|eased|improves|relief|helps) ~ (leaning forward|sitting forward|sitting up|lean forward|leans forward|sit forward|sit up|sits forward)
      - (friction|pericardial) rub
      - (scratching|scratchy) sound
  chest-wall:
    label: chest wall tenderness
    role: sign
    parent: chest-pain
    said: [chest wall (tenderness|tender), (costochondral|costosternal|sternocostal)]
    details: [(reproducible|reproduced|reproduces), (tender|hurts|worse|sore) .. (press|pressing|pressed|touch|push)]
  heartburn:
    label: heartburn
    said:
      - (indigestion|dyspepsia|reflux|waterbrash)
      - burning .. (chest|breastbone|breast bone|sternum|throat)
      - (retrosternal|substernal) burning
      - (acid|sour|bitter) (taste|regurgitation|coming)
  antacids-help:
    label: relief from antacids
    role: feature
    said: (antacid|antacids|Gaviscon|Tums|Rennies|Rennie)
  palpitations:
    label: palpitations
    said:
      - heart .. (racing|races|pounding|pounds|fluttering|flutters|thumping|hammering|skipping|skips)
      - (racing|pounding|fast|rapid) (heart|heartbeat)
      - (fluttering|flutter|thumping) .. chest
      - heart .. (jumping|flipping|galloping|going fast|beating fast|all over)
      - palps
  irregular-pulse:
    label: irregular pulse
    said:
      - (irregular|erratic|uneven) (pulse|heartbeat|rhythm|heart)
      - irregularly irregular
      - (pulse|heartbeat|heart) .. irregular
      - heart .. all over place
      - no steady beat
      - irreg
    opposite: [(regular) (pulse|rhythm), "pulse # regular"]
  skipped-beats:
    label: single missed or extra beats
    said:
      - (skipped|missed|extra|skips|misses|skipping|missing) (beat|beats)
      - (pause|thump|thud|flip) ~ (heartbeat|beat|chest)
      - (early|premature|ectopic) (beat|beats)
  syncope:
    label: fainting
    said:
      - (fainted|faints|syncopal|collapse|collapsed|blackout|blackouts|LOC)
      - (passed|blacked|passing|blacking|knocked) out
      - (lost|loss of) consciousness
      - (went|dropped|slumped|crumpled|keeled) .. (floor|over|ground)
      - came (round|around|to)
  lightheaded:
    label: light-headedness
    said:
      - (dizzy|lightheaded|lightheadedness|woozy|giddy|presyncope)
      - light headed
      - (feel|feels|felt|feeling) faint
      - (nearly|almost) (fainted|passed out)
      - (dizziness|going faint)
      - (nearly|almost) (blacked out|collapsed)
    never: (dizzy|dizziness) .. spinning
  on-standing:
    label: symptoms on standing up
    role: feature
    said:
      - (when|on|after|whenever) .. (standing|stand|stands|stood) up
      - (dizzy|lightheaded|faint|woozy) .. (get up|gets up|getting up|stand|stands)
      - on standing
      - (postural|orthostatic)
  faint-trigger:
    label: trigger for fainting
    role: feature
    said:
      - (standing|stood) .. (long|hour|hours|queue|assembly|hot|church)
      - prolonged standing
      - (hot|crowded|stuffy|warm) (room|train|church|hall)
      - sight of blood
      - (during|having|while) .. blood (test|draw|taken)
      - (tunnel vision|prodrome)
  leg-swelling:
    label: swelling of both legs or ankles
    said:
      - (ankles|legs|feet) (swelling|puffy|swell)
      - (ankle|pedal|peripheral|pitting|bilateral leg|lower extremity) (oedema|edema)
      - (ankles|legs|feet) .. (swollen|swelled)
  calf-swelling:
    label: swelling of one leg
    said:
      - (calf|left leg|right leg|one leg|left lower leg|right lower leg|thigh) (swelling|bigger|larger)
      - (calf|left leg|right leg) .. (swollen|bigger|larger)
      - unilateral leg swelling
      - (calf|leg) .. (swollen|bigger|larger)
      - "# cm (bigger|larger)"
      - calf .. bigger
  calf-pain:
    label: calf pain
    said:
      - calf (pain|sore|tenderness|tender|cramp|cramping|tight)
      - (pain|cramp|cramping|aching|tender) .. calf
      - claudication
      - calf .. (seizes|cramps|aches|tight)
  cold-limb:
    label: cold or pulseless limb
    role: sign
    said:
      - (cold|cool|white|pulseless) (foot|leg|limb)
      - (foot|leg) .. (cold|white|pulseless)
      - (absent|weak|diminished|impalpable|reduced) .. pulses
      - pulses .. (absent|weak|diminished)
      - no .. (pedal|foot|palpable) pulses
      - pulses .. (impalpable|not palpable)
      - foot .. colder
  pulse-difference:
    label: difference in pulse or pressure between the arms
    role: sign
    said:
      - (difference|differs|differential|unequal|discrepancy|asymmetric) .. (arms|pulses)
      - (BP|pressure) .. (right arm|left arm)
      - widened mediastinum
  raised-jvp:
    label: distended neck veins
    role: sign
    said: [(raised|elevated|distended) (JVP|neck veins|jugular), (JVD|S 3|gallop)]
  murmur:
    label: heart murmur
    role: sign
    said: [murmur, murmer]
  varicose:
    label: varicose veins
    said: [(varicosities|varicose), (bulging|ropey|prominent|twisted) veins]
  tender-vein:
    label: tender, red cord along a vein
    role: sign
    said: [(cord|cordlike) .. (vein|tender|palpable|red), (tender|hard|red) .. (vein|cord)]
  white-fingers:
    label: fingers that turn white in the cold
    said: (fingers|fingertips|toes) .. (white|blue)
  st-elevation:
    label: ST elevation or a raised troponin
    role: test
    said: [ST (segment|) (elevation|elevations|depression), (raised|positive) troponin]
    opposite: (ECG|EKG) normal

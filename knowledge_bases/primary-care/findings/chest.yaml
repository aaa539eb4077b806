# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  chest-pain:
    label: chest pain
    said:
      - chest (pain|discomfort|sore)
      - (retrosternal|substernal|precordial|sternal) .. (pain|discomfort)
      - CP
      - (pain|discomfort|ache) (chest|breastbone|breast bone|sternum)
      - (pain|discomfort|ache) .. (in|across|behind|under|below|beneath) (chest|breastbone|breast bone|sternum)
      - (pain|discomfort|ache) .. (beside|around|round|over|of|into) (chest|breastbone|breast bone|sternum)
      - (pain|discomfort|ache) (across|behind|under|below) (chest|breastbone|breast bone|sternum)
      - (pain|discomfort|ache) (beneath|beside|around|round|into) (chest|breastbone|breast bone|sternum)
      - (pain|discomfort|ache) (L|R|central|anterior|middle|centre|center|side|L side|R side|front) chest
    never: chest (infection|x ray|xray|radiograph)
  crushing:
    label: crushing, heavy or pressing chest pain
    parent: chest-pain
    said:
      - chest (pressure|heaviness)
      - (pressure|heaviness|weight|band|squeezing|crushing) (on|in|across|around|round|over) .. chest
      - chest feels (heavy|crushed|squeezed)
      - (elephant|vice|vise) .. chest
      - (someone|something|somebody) (sitting|standing|pressing) on chest
      - (weight|pressure|tightness|heaviness) .. (behind|under) (breastbone|sternum)
      - (heavy|crushing|squeezing) (ache|pain|feeling) .. chest
    details:
      - pressure like
      - (dull|substernal|retrosternal|central) pressure
      - (crushing|squeezing|heaviness|gripping|vice|vise|heavy ache|heavy pain|heavy feeling|pressing pain|feels heavy)
      - (heavy|pressing) (central|chest)
      - (central|dull|tight) (,|and|+|) (heavy|pressing)
    never:
      - blood pressure
      - (lost|losing|gained|gaining) weight
      - weight (loss|gain)
      - pressure (beside|over) sternum
  to-arm-or-jaw:
    label: chest pain with pain in the arm, neck or jaw
    parent: chest-pain
    details:
      - (radiates|radiating|radiation|radiated|spreads|spreading|spread) .. (arm|arms|jaw|neck)
      - (into|down|up to|going to|goes to) (L|R|) (arm|arms|jaw|neck)
      - (jaw|arm|arms) (ache|aches|aching|heavy|pain|numb)
      - (ache|pain|heaviness) (jaw|left arm|L arm|both arms)
      - pain .. to (jaw|left arm|L arm)
  pleuritic:
    label: chest pain on breathing in
    parent: chest-pain
    said:
      - (pleuritic|pleurisy)
      - (pain|hurts|painful) (on|with|when|to|) (inspiration|deep breath|deep breathing|deep inspiration|breathe in)
      - (hurts|painful) (to|when I|when he|when she) (breathe|take a breath|take a deep breath)
      - (stabbing|stab|knife|sharp) .. (chest|ribs|side) .. (breathe in|deep breath|inspiration)
      - (pain|hurts) .. (chest|ribs) .. (breathe in|deep breath|inspiration)
      - (chest|ribs) (pain|hurts) .. (breathe in|deep breath|inspiration)
      - side (hurts|catches) .. (breathe in|deep breath|inspiration)
    details:
      - (worse|pain|hurts|catches|sharp|stabbing|stab|knife) .. (inspiration|deep breath)
      - (worse|pain|hurts|catches|sharp|stabbing|stab|knife) .. (deep breathing|breathe in|breath in)
      - (worse|hurts|stabs|catches) (on|with|when|when I|when he|when she|) (breathing|breathe|each breath|every breath)
      - worse (swallowing|coughing|moving|movement) (+|and|or|/|&) breathing
      - (whenever|each time|every time) .. (breathe|breathes) in
    never:
      - (abdominal|stomach|back|shoulder|throat|RUQ) pain (on|with|when|) (inspiration|deep breath|breathing in)
      - (shortness of|short of|out of) breath
  tearing:
    label: tearing pain
    said:
      - (tearing|ripping) (pain|sensation|feeling|chest|back|abdominal|interscapular|central)
      - (tearing|ripping) (through|into|between|in) (chest|back|shoulder blades)
      - (pain|sudden|severe|sharp) (,|) (tearing|ripping)
      - (like|as if|as though|described as) (something|being|) (tearing|ripping|ripped|torn)
    never:
      - tearing (up|eye|eyes)
      - (eye|eyes) .. tearing
  to-back:
    label: pain through to the back or between the shoulder blades
    said:
      - between shoulder blades
      - interscapular
      - (radiates|radiating|radiation|radiated|spreads|spreading|boring|bores) .. (to|into) back
      - (through|thru|goes|going|shoots) (straight|right|round|) (to|into) back
    never:
      - back of (head|neck|throat|leg|legs|thigh|knee|calf|eye|hand|arm|mouth)
      - back (passage|door|garden|room)
  sits-forward:
    label: relief on sitting forward or a friction rub
    said:
      - (better|relieved|eases|eased|improves|relief|helps) ~ (leaning forward|sitting forward|sitting up|lean forward)
      - (better|relieved|eases|eased|improves|relief|helps) ~ (leans forward|sit forward|sit up|sits forward)
      - (friction|pericardial) rub
      - (scratching|scratchy) sound .. (heard|sternal|sternum|heart|chest)
  chest-wall:
    label: chest wall tenderness
    role: sign
    parent: chest-pain
    said:
      - chest wall (tenderness|tender)
      - (costochondral|costosternal|sternocostal) .. (tender|tenderness|pain)
      - (tender|tenderness) .. (costochondral|costosternal|sternocostal|chest wall)
    details:
      - (reproducible|reproduced|reproduces)
      - (tender|hurts|worse|sore) .. (press|pressing|pressed)
      - (chest|rib|ribs|sternum|breastbone) .. (tender|sore) .. (touch|push|palpation)
      - (tender|tenderness) (rib|ribs|sternum|breastbone)
    never: (calf|leg|abdomen|stomach|spine) .. (tender|sore)
  heartburn:
    label: heartburn
    said:
      - (indigestion|dyspepsia|reflux|waterbrash)
      - (retrosternal|substernal) burning
      - burning .. (behind|rising|rises|up) .. (chest|breastbone|breast bone|sternum|throat)
      - burning (feeling|sensation|pain|) (chest|breastbone|sternum)
      - (acid|sour) (taste|regurgitation)
      - acid (coming|comes) up
    never:
      - (vesicoureteral|vesicoureteric|ureteric|venous|hepatojugular) reflux
      - burning .. sternum on coughing
  antacids-help:
    label: use of antacids
    role: feature
    said: (antacid|antacids|Gaviscon|Tums|Rennies|Rennie)
    never:
      - (antacid|antacids|Gaviscon|Tums|Rennies) (did nothing|hasn't touched|didn't help)
      - (antacid|antacids|Gaviscon|Tums|Rennies) (no help|not helping|doesn't help)
      - (antacid|antacids|Gaviscon|Tums|Rennies) (didn't touch|don't help|hasn't helped)
      - (antacid|antacids|Gaviscon|Tums|Rennies) (haven't helped|no effect|no relief)
  palpitations:
    label: palpitations
    said:
      - (racing|pounding|fast|rapid) (heart|heartbeat)
      - (fluttering|flutter|thumping) .. chest
      - palps
      - heart .. (racing|races|pounding|pounds|fluttering|flutters|thumping|hammering|skipping|skips)
      - heart .. (jumping|flipping|galloping|going fast|beating fast|all over place|took off)
    never:
      - heart (attack|failure|disease)
      - (fast|rapid) heart rate
  irregular-pulse:
    label: irregular pulse
    said:
      - (irregular|erratic|uneven) (pulse|heartbeat|rhythm|heart)
      - irregularly irregular
      - heart .. all over place
      - no steady beat
      - (pulse|heartbeat|heart|HR|rhythm) .. (irregular|irreg)
      - irreg (irreg|pulse)
    opposite:
      - (regular) (pulse|rhythm)
      - "pulse # regular"
    never: (irregular|irreg) (periods|cycles|menses|border|borders)
  skipped-beats:
    label: missed or extra heartbeats
    said:
      - (skipped|missed|extra|skips|misses|skipping|missing) (beat|beats)
      - (early|premature|ectopic) (beat|beats)
      - (pause|thump|thud|flip) ~ (heartbeat|beat)
      - (single|occasional|odd|big) (thump|thud|flip) .. chest
      - (ectopics|PVCs|extrasystoles)
  syncope:
    label: fainting
    said:
      - (fainted|faints|syncopal|collapse|collapsed|blackout|blackouts|LOC)
      - (passed|blacked|passing|blacking|knocked) out
      - (lost|loss of) consciousness
      - keeled over
      - (slumped|crumpled) .. unconscious
      - came (round|around|to) (on floor|on ground|quickly|within|after .. seconds)
      - (found|was|went|fell) unconscious
    never:
      - (feel|feels|felt|feeling|going|went|go|bit) (all|) faint
      - faintness
      - (going|about) to (pass out|faint|collapse)
      - faint (ringing|buzzing|scratching|hiss|rash|line|smell|murmur)
      - faint (wheeze|sound|pulse|pulses|red|pink|erythema|crackles)
      - (lung|lobe|lobar|vertebral) collapse
      - collapsed (lung|vertebra|arches)
      - blackout of .. eye
      - out in cold
      - knocked out .. (tooth|teeth)
      - (near|pre) syncope
      - collapse of (spinal|vertebra|vertebral|lung|arch)
      - (lung|lobe|vertebral|arch) collapse
  lightheaded:
    label: dizziness or light-headedness
    said:
      - (dizzy|lightheaded|lightheadedness|woozy|giddy|presyncope)
      - light headed
      - (feel|feels|felt|feeling) faint
      - (nearly|almost) (fainted|passed out)
      - (dizziness|going faint)
      - (nearly|almost) (blacked out|collapsed)
      - (went|go|goes|bit) (all|) faint
      - (faintness|near syncope|pre syncope|lightheadedness)
      - (going|about) to (pass out|faint)
      - light headedness
      - (dizzy|dizziness|lightheaded|light headed|faint|woozy|giddy) .. (get up|gets up|getting up|stand|stands)
      - (postural|orthostatic) (dizziness|lightheadedness)
      - presyncopal
    never: (dizzy|dizziness) .. spinning
  on-standing:
    label: symptoms on standing up
    role: feature
    said:
      - (when|on|after|whenever) (I|he|she|) (standing|stand|stands|stood) up
      - (dizzy|dizziness|lightheaded|light headed|faint|woozy|giddy) .. (get up|gets up|getting up|stand|stands)
      - on standing
      - (postural|orthostatic) (dizziness|symptoms|hypotension|drop|fall|lightheadedness)
    never: urine .. on standing
  faint-trigger:
    label: long standing, heat or another trigger for fainting
    role: feature
    said:
      - (hot|crowded|stuffy|warm) (room|train|church|hall)
      - sight of blood
      - (standing|stood) .. (assembly|church|parade|in heat|in sun)
      - (after|following) prolonged standing
      - while (standing|waiting) in .. queue
      - (after|been) standing (for|in) .. (minutes|mins|hour|hours|ages|queue|long)
      - (during|while having|while giving) blood (test|draw|taken)
      - (vision|sight) (tunnelled|tunneled|closed in|greyed)
      - (vasovagal|presyncopal) prodrome
  leg-swelling:
    label: swelling of the legs or ankles
    said:
      - (ankles|legs|feet) (swelling|puffy|swell)
      - (ankle|pedal|peripheral|pitting|bilateral leg|lower extremity) (oedema|edema)
      - (ankles|legs|feet) (and|+|&) (ankles|legs|feet|hands|face) (swollen|puffy)
      - (ankles|legs|feet) (get|got|getting|keep|gone|become|really|so|bit|all) (more|) (swollen|puffy)
      - (swollen|puffy) (ankles|legs|feet)
      - (LE|BLE|leg) (oedema|edema)
    never:
      - (left|right|L|R|one|unilateral|periarticular) (lower|) (ankle|leg|foot) (swelling|puffy|swell|oedema)
      - (swollen|swelling) (left|right|L|R|one) (lower|) (ankle|leg|foot)
      - (a|one) (painful|red|hot|) (,|) swollen (ankle|leg|foot)
      - (left|right|L|R) LE (oedema|edema)
  calf-swelling:
    label: swelling of one leg
    said:
      - (calf|left leg|right leg|L leg|R leg|one leg|left lower leg|right lower leg|thigh) (swelling|bigger|larger)
      - (calf|left leg|right leg|L leg|R leg|one leg) .. (swollen|bigger|larger)
      - (swollen|swelling) (calf|left leg|right leg|L leg|R leg|one leg)
      - unilateral leg (swelling|oedema)
      - "# cm (bigger|larger) than (L|R|left|right|other)"
      - "(measured|measures) # cm (bigger|larger)"
    never: both (calves|legs)
  calf-pain:
    label: calf pain
    said:
      - calf (pain|sore|tenderness|tender|cramp|cramping|tight)
      - claudication
      - (pain|cramp|cramping|aching|tender) (back of|L|R|) calf
      - (pain|cramp|aching|tender) (and|+|&) (swelling|red|hot|warm) (L|R|) calf
      - calf .. (seizes|cramps|aches|tight)
  cold-limb:
    label: cold or pale limb or weak limb pulses
    role: sign
    said:
      - (cold|cool|white|pulseless) (L|R|) (foot|leg|limb)
      - (foot|leg) (gone|went|turned|going|goes|pale and|numb and|) (cold|white|pulseless)
      - (absent|weak|diminished|impalpable|reduced) (pedal|foot|distal|peripheral|femoral|popliteal|DP|leg) pulses
      - (absent|diminished|impalpable) pulses
      - (pedal|foot|distal|peripheral|femoral|popliteal|DP) pulses .. (absent|weak|diminished)
      - pulses (absent|impalpable|not palpable)
      - no (palpable|) (pedal|foot|palpable) pulses
      - (cannot|couldn't) (feel|find) .. (pedal|foot) pulses
      - foot .. colder
  pulse-difference:
    label: unequal arm pulses or pressures, or a wide mediastinum
    role: sign
    said:
      - (difference|differs|differential|unequal|discrepancy|asymmetric) (radial|) pulses
      - (BP|pressure|pulse|mmHg|systolic) .. (between|unequal in|different in) (two|) arms
      - (BP|pressure) .. (higher|lower) (left|right|L|R|one) arm
      - "# / # .. (right|R) arm .. # / # .. (left|L)"
      - "(right|R) arm # / # (,|and|) (left|L) (arm|) #"
      - (pulse deficit|radioradial delay|radio radial delay|inter arm difference)
      - radial pulse .. (weaker|absent)
      - widened mediastinum
  raised-jvp:
    label: distended neck veins or a gallop rhythm
    role: sign
    said:
      - (raised|elevated|distended) (JVP|neck veins|jugular)
      - (JVP|neck veins|jugular venous pressure|jugular veins) (raised|elevated|distended|up)
      - (JVD|jugular venous distension|jugular venous distention|S 3|gallop|third heart sound)
  murmur:
    label: heart murmur
    role: sign
    said: [murmur, murmer]
  varicose:
    label: varicose veins
    said: [(varicosities|varicose), (bulging|ropey|prominent|twisted) veins]
  tender-vein:
    label: tender or hard cord along a vein
    role: sign
    said:
      - (cord|cordlike) .. (vein|calf|thigh|leg)
      - (tender|red|palpable) (,|) (red|tender|hard|firm|) cord
      - (tender|hard|red) .. vein
      - vein (hard|tender|red)
    never:
      - (spinal|vocal|umbilical|spermatic) cord
      - cord compression
      - deep vein
  white-fingers:
    label: fingers or toes that turn white or blue
    said:
      - (fingers|fingertips|toes) (go|goes|going|turn|turns|turning|went) (dead|completely|numb and|) (white|blue)
      - (fingers|fingertips|toes) .. (white|blue) .. cold
      - (fingers|fingertips) blanch
  st-elevation:
    label: ST changes or a raised troponin
    role: test
    said:
      - ST (segment|) (elevation|elevations|depression)
      - (raised|positive|elevated) troponin
      - troponin (raised|positive|elevated)
      - ST changes
    opposite: (ECG|EKG) normal

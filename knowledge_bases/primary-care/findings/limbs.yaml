# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  back-pain:
    label: back pain
    said:
      - (backache|lumbago)
      - (back|lumbar|spine|spinal|thoracic) (pain|ache|spasm|sore|tenderness)
      - (pain|ache) .. (lower back|low back|mid back)
      - (bad|sore|stiff|aching) back
      - back (really|still|just|also|) (hurts|seized|killing me)
      - back (went|gone) (this|yesterday|last|when|while|again|into spasm)
      - back's (been|) (really|so|) (bad|gone|killing|hurting)
      - (pulled|tweaked|strained|wrenched) back
      - (put|threw) back out
      - (lower back|low back) .. (pain|twinge|stiff|sore|spasm|tender)
      - (twinge|stiff|sore|spasm|tender|went|pulled|pull) .. (lower back|low back)
    never:
      - pain (is|was|came|comes) back
      - back of
      - back (tooth|teeth|molar|passage)
      - (pulled|pull) back (foreskin|from|on)
      - foreskin .. back
  down-leg:
    label: pain that runs down a leg
    said:
      - (sciatica|sciatic|radicular)
      - (positive|limited) (straight leg|SLR)
      - (straight leg raise|SLR) .. (positive|reproduces)
      - buttock .. leg pain
      - leg pain .. (electric|shooting)
      - (radiates|radiating|radiation|shoots|shooting|travels|pain) .. down .. (leg|legs|thigh|calf)
      - (radiates|radiating|shoots|shooting|pain) .. into (both legs|back of leg|back of thigh)
      - buttock .. (down|into|to) .. (leg|foot|calf)
      - (it|which) (runs|goes) down .. (leg|thigh|calf)
      - down (back|side|outside) of (leg|thigh)
    never: (rash|blood|urine|fluid|water|swelling|redness|veins) .. down .. (leg|thigh|calf)
  spine-tender:
    label: tender vertebra, stoop or loss of height
    role: sign
    said:
      - (midline|vertebral|spinous|point) .. (tenderness|tender) .. (spine|T|L|vertebra|thoracic|lumbar)
      - (midline|vertebral|spinal) tenderness
      - (lost|loss of) height
      - kyphosis
  eases-bending:
    label: pain that eases on sitting or bending forward
    said:
      - (lean|leaning|leans|pushing|push|over) .. (trolley|cart)
      - (relieved|eases|better) (by|with|on|when|if|once|as soon as|only|) (i|he|she|) (sit|sitting|stooping)
      - (relieved|eases|better) .. (bending|leaning|bend|lean) forward
    never: (sit|sitting) (up|upright)
  neck-pain:
    label: neck pain
    said:
      - neck (pain|sore|ache|spasm)
      - neck (really|still|just|so|stiff and|) (hurts|painful|sore|killing me)
      - cannot turn (head|neck)
  down-arm:
    label: neck pain that runs down an arm
    parent: neck-pain
    said: Spurling
    details:
      - (radiates|radiating|shoots|shooting|spreads|travels) .. (arm|hand|fingers)
      - down (back of|side of|outside of|inside of|into|) (L|R|one|) arm
      - into (L|R|one|) (arm|hand|fingers)
  joint-pain:
    label: joint pain, swelling or stiffness
    said:
      - (arthralgia|arthralgias|polyarthritis|polyarthralgia)
      - joints (pain|ache|sore|swollen|stiff)
      - joint (pain|pains|aches)
      - joints (all|really|so|get|getting|become|red and|hot and|stiff and) (painful|ache|swollen)
      - pain in (several|multiple|many|all) joints
      - (aching|achy|painful|swollen|sore) joints
  small-joints:
    label: pain or swelling of the hand joints
    parent: joint-pain
    said:
      - (knuckles|MCP|MCPs|PIP|PIPs|metacarpophalangeal) ~ (pain|swollen|stiff|stiffness|tender|sore|synovitis)
      - (finger|hand|small) joints ~ (pain|swollen|stiff|stiffness|tender|sore|nodules|synovitis)
      - (both hands|hands and wrists|fingers and wrists|both wrists) ~ (pain|swollen|stiff|stiffness)
      - (hands|fingers) (stiff and swollen|swollen and stiff|stiff and sore|stiff and painful|ache and swell)
      - (metacarpophalangeal|interphalangeal) joints
  morning-stiffness:
    label: morning stiffness
    said: (stiff|stiffness) ~ (morning|mornings|waking)
    never: (this|yesterday|that|next) morning
  better-moving:
    label: symptoms that ease with movement
    role: feature
    said:
      - loosens (up|) .. (exercise|activity|movement|moving)
      - (gym|exercise|moving|walking|pacing) (helps|relieves)
      - (better|improves|eases|eased|relieved) (with|by|on|after|once) (exercise|activity|moving|movement)
      - (better|improves|eases) (once|when|as) (i|he|she) (get|gets|) (exercise|moving)
    never: moving bowels
  hot-joint:
    label: hot or red joint
    said:
      - (hot|red|warm) .. swollen .. (joint|knee|ankle|wrist|elbow|toe)
      - (hot|red|warm) (joint|knee)
      - knee .. (blown up|swollen) .. (hot|red)
      - (joint|knee|wrist|elbow|big toe|ankle) (gone|went|got|so|really|all|bright|) (hot|red|warm)
      - (joint|knee|wrist|elbow|big toe|ankle) (swollen|painful|sore|tender) (,|and|or) (hot|red|redness|warm)
      - joint .. (hot|red)
      - (joint|knee|wrist|elbow|big toe|ankle) .. (red|hot) (,|and|) (hot|red) (,|and|) swollen
      - (red|hot) (,|and|) (hot|red) (,|and|) swollen (at base|joint|knee|wrist|elbow|big toe|ankle)
    never: red (flag|flags|patches|spots|rash|lumps)
  big-toe:
    label: painful or inflamed big toe
    said:
      - first (MTP|metatarsophalangeal)
      - 1 st MTP
      - (big|great) toe ~ (pain|sore|tender|swollen|red|hot|throbbing|agony|fire|killing|ulcer|infected|gout)
      - (podagra|hallux pain)
      - toe .. (sheet|bedsheet|bedclothes)
  girdle:
    label: aching or stiff shoulders and hips, or trouble rising
    said:
      - (shoulders|shoulder) (and|+|&) (hips|thighs|pelvic girdle) ~ (ache|stiff|stiffness|sore)
      - (shoulder|hip|limb) girdle
      - both shoulders ~ (ache|stiff|stiffness|sore)
      - (struggles|trouble|difficulty) .. (from chair|out of chair)
      - help .. out of (bed|chair)
      - shoulders .. (hips|thighs|buttocks) .. (ache|stiff|aching)
  widespread-pain:
    label: pain all over
    said: [(widespread|diffuse) (musculoskeletal|body|) pain, pain (all over|everywhere), tender points]
    never: all over (abdomen|belly|head|chest|face|back)
  shoulder-pain:
    label: shoulder pain or stiffness
    said:
      - shoulder (pain|sore|ache|stiff)
      - (pain|ache) .. shoulder
      - shoulder .. (hurts|painful|aches)
      - cannot (move|lift|raise) .. shoulder
      - shoulder .. (aching|killing|murder|sore)
      - (upper arm|deltoid) (ache|pain)
      - painful arc
    never: shoulder (blade|blades)
  overhead:
    label: pain or difficulty on raising the arm
    parent: shoulder-pain
    said:
      - painful arc
      - (Neer|Neer's)
      - (Hawkins|impingement) (test|sign|positive)
      - (shoulder|subacromial|positive) (impingement|Hawkins)
    details:
      - (overhead|abduction)
      - (lifting|raising|lift|raise) (L|R|that|) arm
      - (reaching|reach) (up|above|high|top shelf)
      - above (head|shoulder height|shoulder level)
  stiff-shoulder:
    label: stiff or restricted shoulder
    parent: shoulder-pain
    details:
      - passive .. (restricted|limited|reduced|lost)
      - (restricted|limited|reduced|lost|loss of|cannot) .. (passive|passively|external rotation)
      - external rotation .. (restricted|limited|reduced|lost|most)
      - (marked|increasing|progressive) stiffness
      - (cannot|struggle|difficulty|trouble|hard) .. (bra|behind back|seat belt)
      - stuck solid
      - shoulder (stiff|stiffness|frozen|stuck|seized)
    said:
      - frozen shoulder
      - shoulder (so|really|getting|gone|got|painful and|sore and|pain and) (stiff|stiffness|frozen|stuck|seized)
  elbow-pain:
    label: elbow pain
    said:
      - elbow (pain|sore|tender)
      - (pain|tender|tenderness) .. (elbow|epicondyle)
      - elbow .. (hurts|painful)
      - (outer|inner|outside|inside) .. elbow .. (sore|pain|tender)
      - elbow .. (sore|killing)
      - pain .. (outer|inner|outside|inside|lateral|medial) .. elbow
  on-gripping:
    label: pain or weakness on gripping
    role: feature
    said:
      - resisted wrist
      - (when|on|with|to) (i|he|she|) (gripping|grip|grips)
      - (weak|painful|reduced) grip
      - (lifting|lift|pouring) (a|full|) kettle
      - (pain|cannot|worse) .. (lifting|lift) (a|) (cup|mug)
      - (opening|open) jars
      - cannot open (a|) jars
    never:
      - (get|getting|come|coming) to grips
      - gripping (pain|chest)
  elbow-swelling:
    label: swollen elbow or kneecap, or pain on kneeling
    said:
      - elbow swelling
      - swelling .. (front of knee|over kneecap)
      - (uncomfortable|hurts|painful) to kneel
      - (olecranon|prepatellar) (swelling|bursa|bursitis)
      - (swelling|lump|swollen) (on|at|over|) (tip of|point of|back of|) (elbow|kneecap|olecranon)
      - (pain|worse|sore) .. kneeling
  not-using-arm:
    label: refusal to use an arm, or a pull on it
    said:
      - (pulled|swung|swinging|yanked|lifted) .. by (arm|hand|arms|hands|wrist)
      - (won't|not|refuses|refusing|stopped) (to|) (use|using|move|moving) (L|R|that|one|) arm
      - (yanked|tugged) (on|) (L|R|) arm
  wrist-pain:
    label: wrist or hand pain or swelling
    said:
      - (wrist|hand|thumb|forearm) (pain|sore|tender|swelling)
      - (pain|tender|tenderness) .. (wrist|thumb|snuffbox)
      - wrist .. (hurts|painful|swollen)
      - wrist .. (killing|sore|aches)
      - Finkelstein
      - snuffbox (pain|tender)
      - snuffbox .. tender
    never: (on|by) other hand
  hip-pain:
    label: hip, groin or thigh pain
    said: [(hip|groin|thigh) (pain|sore|ache|tender), (pain|ache) .. (hip|groin), hip .. (hurts|painful)]
  outer-hip:
    label: pain at the outer hip
    parent: hip-pain
    said:
      - (trochanter|trochanteric) ~ (pain|tender|tenderness|bursitis)
      - (pain|tender|sore) .. (outer|lateral|outside of|side of) hip
      - (outer|lateral|outside of|side of) hip .. (pain|tender|sore)
    details:
      - (cannot|pain|worse|wakes|sore) .. (lying|lie|lies|sleep) on (that|it|side)
      - (outer|lateral|outside of|side of) hip
  short-leg:
    label: shortened or turned-out leg
    role: sign
    said:
      - (shortened|shorter) ~ (rotated|turned out)
      - leg (shortened|shorter)
      - (shortened|shorter) leg
      - (leg|foot|hip) .. externally rotated
  knee-pain:
    label: knee pain
    said:
      - (knee|knees) (pain|sore|ache|tender)
      - (pain|ache|tender) .. (knee|knees|kneecap|patella|joint line)
      - (knee|knees) .. (hurts|hurt|painful|ache)
      - (pain|tender|sore) .. (below|under) .. kneecap
      - knee .. (killing|sore)
      - knee .. (went|gave) (pop|crack)
    never: from knee down
  knee-swelling:
    label: swollen knee
    said:
      - knee (swelling|effusion)
      - knee .. (swollen|swelled|ballooned|effusion)
      - (ballooned|blown up) .. knee
    never: (swollen|swelling) (up|) to knee
  knee-locks:
    label: knee that locks or gives way
    said:
      - (McMurray|Lachman)
      - (locking|locks|catching|clicking) (or|and|/|,) (giving way|gives way|catching|locking|clicking)
      - (locked|locking) knee
      - (gives|gave|giving|given) way .. (turning|twisting|stairs|pivoting)
      - (has|keeps) (given|giving) way
      - knee .. (locks|locking|locked|catches|catching|unstable|gives way|gave way|gave out|given way|buckles)
      - (symptoms|symptomology|episodes|true|some) (of|) locking
    never: (ankle|legs|back|hip) (keeps|) (gives|gave|giving|given) way
  front-of-knee:
    label: pain at the front of the knee
    parent: knee-pain
    said:
      - anterior knee pain
      - (pain|sore|tender) .. (front of knee|kneecap)
      - (behind|around|under|beneath|below) kneecap
      - tibial (tuberosity|tubercle) ~ (tender|pain|swelling|prominent)
      - (bump|lump) .. top of shin
    details: (front of|anterior) knee
  ankle-pain:
    label: painful or swollen ankle or foot
    said:
      - (ankle|foot) (pain|sore|tender|swelling)
      - (pain|tender|tenderness) .. (ankle|foot|malleolus)
      - (ankle|foot) .. (hurts|painful)
      - (ankle|foot) (really|so|all|got|gone|quickly|immediately|bruised and|red and|hot and|) (swollen|swelled)
      - ankle .. (ballooned|killing|sore)
      - ankle went (over|under)
    never:
      - ankle (jerk|jerks|reflex|reflexes)
      - foot drop
  heel-pain:
    label: pain in the heel or sole
    said:
      - heel (pain|sore|tender)
      - (pain|tender|stabbing) .. (heel|sole|arch of foot)
      - (pain|tender) (in|under|along) arch
      - heel .. (hurts|painful)
  first-steps:
    label: pain with the first steps of the day
    role: feature
    said: first (few|) steps
    never: (took|taking|taken) first steps
  achilles:
    label: pain at the back of the ankle, or a weak push-off
    said:
      - achilles
      - (pain|sore|tender|swelling|kicked|snap|pop|stiff|gap|palpable) .. (back of|above|behind) (ankle|heel)
      - (back of|above|behind) (ankle|heel) .. (pain|sore|tender|swollen|stiff)
      - (Thompson|Simmonds|Thompson's) (test|sign|positive)
      - positive (Thompson|Simmonds)
      - (cannot|pain|difficulty) .. (tiptoe|tiptoes)
      - cannot (rise|stand|go) (up|) (on|onto) (toes|tiptoe)
      - (squeezing calf|calf squeeze) .. (no plantar|no movement|positive|abnormal)
      - cannot push off
  pop:
    label: pop, snap or crack
    role: feature
    said:
      - (heard|felt|audible|loud) .. (pop|snap|crack|clunk)
      - with a (pop|snap|crack|clunk)
      - (something|knee|ankle|shoulder|tendon|calf) (just|) (popped|snapped)
      - (like|thought|if|though) .. (kicked|shot) .. (calf|ankle|heel|leg)
    never:
      - (ear|ears) .. pop
      - pop .. (ear|ears)
  creaking:
    label: creaking joints or bony swelling
    role: sign
    said:
      - bony (enlargement|swelling)
      - (creaks|creaking|creaky|osteophytes|Heberden|Heberden's)
      - (crepitus|grinding|grating) ~ (knee|joint|hip|shoulder|movement|flexion|patella|kneecap|thumb)
      - (with|coarse|patellofemoral) crepitus
  limp:
    label: limp
    said: (limp|limping|limps|antalgic|hobbling)
    never:
      - (went|goes|going|gone|go|pale and|floppy and|hanging|hangs|lying|arm|body) limp
      - limp (and floppy|and pale|and blue|arm)
  cannot-bear-weight:
    label: inability to walk or bear weight
    said:
      - (cannot|won't|refuses to) (even|) walk
      - (cannot|won't|refuses) .. (put weight|stand on it|walk on it)
      - (cannot|won't|refuses) (to|) (stand|walk) on (that|L|R|) (leg|foot|ankle)
      - cannot (take|walk|manage) (even|) (a|one|a single) step
      - (cannot|won't|not|refuses|refusing|inability|non) .. (bear weight|weight bear|wt bear|put any weight)
      - inability to (walk|bear weight)
    opposite: (able to|can) (walk|weight bear|bear weight)
    never: walk (far|as far|more than|straight|fast|long|very far|uphill|upstairs)
  deformity:
    label: deformity or bony tenderness
    role: sign
    said:
      - bony tenderness
      - wrong (shape|angle)
      - (hollow|step|gap) .. (shoulder|palpable)
      - (deformity|deformed|angulated)
      - (dinner fork|squared off)
      - (arm|leg|wrist|finger|toe|ankle|foot|shoulder|elbow|kneecap|bone|joint|nose) .. (crooked|out of place)
      - looks (a bit|a little|all|) (square|bent|wonky)
      - (arm|leg|wrist|finger|ankle|shoulder|elbow) looks (wrong|odd)
      - at (a|an) (funny|odd|strange|weird|wrong|unnatural) angle
    never:
      - (bunion|vehicle|car) deformity
  tight-limb:
    label: tense limb or pain on passive stretch
    role: sign
    said:
      - (pain|agony|worse|screams) .. passive (stretch|stretching|extension|dorsiflexion)
      - passive (stretch|stretching|extension|dorsiflexion) .. (pain|agony)
      - (tense|tight|woody) (swollen|hard|) (compartment|forearm|cast)
      - (tense|woody) (swollen|hard|) calf
      - (compartment|compartments|calf|forearm) (tense|woody|rock hard)
      - (cast|plaster) (too|) tight
      - (leg|arm|calf|forearm|shin) .. going to burst
      - (agony|screams) .. (bends|bend|stretch|moves) .. (toes|fingers)
  out-of-proportion:
    label: pain beyond the signs or despite strong painkillers
    role: sign
    said:
      - out of proportion
      - disproportionate
      - (worse|more) than it (looked|looks)
      - (morphine|oramorph|oxycodone|opioids) .. not touching
  bruise:
    label: bruising
    said: (bruised|bruise|ecchymosis|bruising)

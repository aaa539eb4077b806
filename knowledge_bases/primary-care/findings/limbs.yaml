# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  back-pain:
    label: back pain
    said:
      - (backache|lumbago)
      - (back|lumbar|spine|spinal|thoracic) (pain|ache|spasm|sore|tenderness)
      - back .. (hurts|went|seized)
      - (pain|ache) .. (lower back|low back|mid back)
      - (bad|sore|stiff|aching) back
      - back's .. (bad|gone|killing|hurting)
      - (pulled|hurt|tweaked|strained|put|threw|did) back
      - (lower back|low back)
    never: [pain (is|was|came|comes) back, back of, back (tooth|teeth|molar|passage)]
  down-leg:
    label: back pain that runs down a leg
    said:
      - (sciatica|sciatic|radicular)
      - (radiates|radiating|radiation|shoots|shooting|runs|running|goes|going|travels|pain) .. down .. (leg|legs|thigh|calf)
      - (positive|limited) (straight leg|SLR)
      - (straight leg raise|SLR) .. (positive|reproduces)
      - buttock .. (leg|foot|calf)
      - (down|into) .. (both legs|back of leg|back of thigh)
      - buttock .. leg pain
      - down .. side of leg
      - leg pain .. (electric|shooting)
  spine-tender:
    label: tenderness over one vertebra
    role: sign
    said:
      - (midline|vertebral|spinous|point) .. (tenderness|tender) .. (spine|T|L|vertebra|thoracic|lumbar)
      - (midline|vertebral|spinal) tenderness
      - (lost|loss of) height
      - kyphosis
  eases-bending:
    label: leg pain on walking that eases on bending forward
    said:
      - (shopping|supermarket) (trolley|cart)
      - (relieved|eases|better) .. (sit|sitting down|bending forward|stooping|leaning)
  neck-pain:
    label: neck pain
    said: [neck (pain|sore|ache|spasm), neck .. (hurts|painful|sore), cannot turn (head|neck)]
  down-arm:
    label: neck pain that runs down an arm
    parent: neck-pain
    said: Spurling
    details: (radiates|radiating|shoots|shooting|runs|goes|going|down|into) .. (arm|hand|fingers)
  joint-pain:
    label: pain in several joints
    said:
      - (arthralgia|arthralgias|polyarthritis|polyarthralgia)
      - joints (pain|ache|sore|swollen|stiff)
      - joint (pain|pains|aches)
      - joints .. (painful|ache|swollen)
  small-joints:
    label: pain or swelling of the hand joints
    parent: joint-pain
    said:
      - (knuckles|MCP|MCPs|PIP|PIPs|metacarpophalangeal)
      - (finger|hand|small) joints
      - (both hands|hands and wrists|fingers and wrists|both wrists) ~ (pain|swollen|stiff|stiffness)
      - hands (pain|stiff|swollen)
  morning-stiffness:
    label: long morning stiffness
    said: (stiff|stiffness) ~ (morning|mornings|waking)
  better-moving:
    label: pain that eases with exercise
    role: feature
    said:
      - (better|improves|eases|eased|relieved|loosens) .. (exercise|activity|movement|moving)
      - (gym|exercise|moving|walking|pacing) (helps|relieves)
  hot-joint:
    label: hot, swollen joint
    said:
      - (hot|red|warm) .. swollen .. (joint|knee|ankle|wrist|elbow|toe)
      - (joint|knee|wrist|elbow|big toe|ankle) .. (hot|red)
      - (joint|knee) .. warm
      - (hot|red|warm) (joint|knee)
      - knee .. (blown up|swollen) .. (hot|red)
      - (red|hot) (,|and|) (hot|red) (,|and|) swollen
  big-toe:
    label: pain in the big toe
    said:
      - (big|great) toe
      - (podagra|hallux)
      - first (MTP|metatarsophalangeal)
      - 1 st MTP
      - (sheet|sheets|bedsheet|bedclothes) .. (touch|touching|weight)
  girdle:
    label: aching and stiffness of the shoulders and hips
    said:
      - (shoulders|shoulder) and (hips|hip|thighs|pelvic)
      - girdle
      - both shoulders
      - (help|struggles|trouble|difficulty|hard) .. (out of bed|from chair|out of chair)
      - shoulders .. (hips|thighs|buttocks) .. (ache|stiff|aching)
  widespread-pain:
    label: long-standing pain all over
    said: [(widespread|diffuse) (musculoskeletal|body|) pain, pain (all over|everywhere), tender points]
  shoulder-pain:
    label: shoulder pain
    said:
      - shoulder (pain|sore|ache|stiff)
      - (pain|ache) .. shoulder
      - shoulder .. (hurts|painful|aches)
      - cannot (move|lift|raise) .. shoulder
      - shoulder .. (aching|killing|murder|sore)
      - (upper arm|deltoid) (ache|pain)
      - painful arc
  overhead:
    label: pain on raising the arm
    parent: shoulder-pain
    said: [painful arc, (impingement|Hawkins|Neer)]
    details: [(overhead|abduction), (lifting|raising|lift|raise|reaching|reach) .. (arm|up|above|shelf)]
  stiff-shoulder:
    label: shoulder that cannot be moved, even passively
    parent: shoulder-pain
    details:
      - (passive|passively)
      - external rotation
      - (stiff|stiffness|frozen)
      - (bra|behind back)
      - (stuck|solid|seized)
      - seat belt
  elbow-pain:
    label: elbow pain
    said:
      - elbow (pain|sore|tender)
      - (pain|tender|tenderness) .. (elbow|epicondyle)
      - elbow .. (hurts|painful)
      - (outer|inner|outside|inside) .. elbow
  on-gripping:
    label: pain on gripping
    role: feature
    said:
      - (when|on|with|weak) .. (gripping|grip|grips)
      - (lifting|lift|pouring) .. (kettle|cup|mug)
      - resisted wrist
      - (opening|open) jars
  elbow-swelling:
    label: swelling at the tip of the elbow or front of the knee
    said:
      - (olecranon|prepatellar)
      - (swelling|lump|swollen) .. (elbow|kneecap)
      - elbow swelling
      - kneeling
      - swelling .. (front of knee|over kneecap)
      - (uncomfortable|hurts|painful) to kneel
  not-using-arm:
    label: refusal to use an arm after a pull
    said:
      - (won't|not|refuses|refusing|stopped) .. (use|using|move|moving) .. arm
      - (pulled|swung|swinging|yanked|lifted) .. by (arm|hand|arms|hands|wrist)
      - (yanked|tugged) .. arm
  wrist-pain:
    label: wrist or hand pain
    said:
      - (wrist|hand|thumb|forearm) (pain|sore|tender|swelling)
      - (pain|tender|tenderness) .. (wrist|thumb|snuffbox)
      - wrist .. (hurts|painful|swollen)
      - (snuffbox|Finkelstein)
      - wrist .. (killing|sore|aches)
  hip-pain:
    label: hip or groin pain
    said: [(hip|groin|thigh) (pain|sore|ache|tender), (pain|ache) .. (hip|groin), hip .. (hurts|painful)]
  outer-hip:
    label: pain on lying on the outer hip
    parent: hip-pain
    said: [(trochanter|trochanteric), (outer|lateral|outside of|side of) hip]
    details: (lying|lie|lies) on (that|it|side)
  short-leg:
    label: shortened, turned-out leg
    role: sign
    said: [(shortened|shorter) ~ (rotated|leg|turned), externally rotated]
  knee-pain:
    label: knee pain
    said:
      - (knee|knees) (pain|sore|ache|tender)
      - (pain|ache|tender) .. (knee|knees|kneecap|patella|joint line)
      - (knee|knees) .. (hurts|hurt|painful|ache)
      - (pain|tender|sore) .. (below|under) .. kneecap
      - knee .. (went|killing|sore|gave)
  knee-swelling:
    label: swollen knee
    said: [knee (swelling|effusion), knee .. (swollen|swelled|ballooned|effusion), (ballooned|blown up) .. knee]
  knee-locks:
    label: knee that locks or gives way
    said:
      - (locks|locking|locked|buckles|buckled|McMurray|Lachman)
      - knee .. (catches|catching|unstable)
      - (gives|gave|giving) way
      - given way
  front-of-knee:
    label: pain at the front of the knee
    parent: knee-pain
    said:
      - anterior knee
      - (front of|below) (knee|kneecap)
      - (behind|around) kneecap
      - tibial (tuberosity|tubercle)
      - (under|beneath) kneecap
      - (bump|lump) .. top of shin
  ankle-pain:
    label: ankle or foot pain
    said:
      - (ankle|foot) (pain|sore|tender|swelling)
      - (pain|tender|tenderness) .. (ankle|foot|malleolus)
      - (ankle|foot) .. (hurts|painful|swollen|swelled)
      - ankle .. (went|ballooned|killing|sore)
  heel-pain:
    label: heel pain
    said: [heel (pain|sore|tender), (pain|tender|stabbing) .. (heel|arch|sole), heel .. (hurts|painful)]
  first-steps:
    label: pain with the first steps of the day
    role: feature
    said: first (few|) steps
  achilles:
    label: pain at the back of the ankle
    said:
      - achilles
      - back of (ankle|heel)
      - (Thompson|Simmonds)
      - (tiptoe|tiptoes)
      - (above|behind) (heel|ankle)
      - (rise|stand|go) .. (toes|tiptoe)
      - (squeezing|squeeze) calf
      - calf squeeze
      - cannot push off
  pop:
    label: pop or snap on injury
    role: feature
    said:
      - (heard|felt|audible|loud|with) .. (pop|snap|crack|clunk)
      - (popped|snapped)
      - (kicked|shot) .. (calf|back of|behind)
  creaking:
    label: creaking joints or bony swelling
    role: sign
    said:
      - (crepitus|creaks|creaking|grinding|grating|osteophytes|Heberden|Heberden's)
      - bony (enlargement|swelling)
  limp:
    label: limp
    said: (limp|limping|limps|antalgic|hobbling)
  cannot-bear-weight:
    label: inability to bear weight
    said:
      - (cannot|won't|not|refuses|refusing|inability|non) .. (bear weight|weight bear|wt bear|weight bearing|put weight|put any weight|stand on|walk on)
      - (cannot|won't|refuses to) (even|) walk
      - cannot .. (a|one) step
    opposite: (able to|can) (walk|weight bear|bear weight)
  deformity:
    label: deformity or bony tenderness
    role: sign
    said:
      - (deformity|deformed|angulated|crooked)
      - bony tenderness
      - (dinner fork|out of place|squared off)
      - wrong (shape|angle)
      - looks .. (square|bent|wrong|wonky|odd)
      - (hollow|step|gap) .. (shoulder|palpable)
      - at .. angle
  tight-limb:
    label: tense limb with pain on passive stretch
    role: sign
    said:
      - passive (stretch|stretching|extension|dorsiflexion)
      - (tense|tight|woody) .. (compartment|calf|forearm|cast)
      - going to burst
      - (agony|pain|screams) .. (bends|bend|stretch|moves) .. (toes|fingers)
  out-of-proportion:
    label: pain out of all proportion to the signs
    role: sign
    said:
      - out of proportion
      - disproportionate
      - (worse|more) than it (looked|looks)
      - (morphine|oramorph|painkillers) .. not touching
  bruise:
    label: bruising or swelling at the site of an injury
    said: (bruised|bruise|ecchymosis|bruising)

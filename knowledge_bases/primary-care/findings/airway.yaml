# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  cough:
    label: cough
    said: coughing
  dry-cough:
    label: dry cough
    parent: cough
    said:
      - (dry|tickly|hacking|nonproductive|non productive) cough
      - cough .. dry
      - dry .. (tickle|cough)
      - nothing comes up
  sputum:
    label: sputum
    parent: cough
    said:
      - (phlegm|sputum|expectoration)
      - (productive|chesty|wet) cough
      - cough .. productive
      - (coughing|cough|bringing|brings|bring) up .. (mucus|stuff|gunk|green|yellow)
      - clearing mucus
  haemoptysis:
    label: coughing up blood
    parent: cough
    said:
      - (haemoptysis)
      - (coughing|cough|coughed|coughs) up .. blood
      - (coughing|coughed) blood
      - blood ~ (sputum|phlegm)
      - (rusty|rust coloured|rust colored|bloody|blood tinged) (sputum|phlegm)
  barking-cough:
    label: barking cough
    parent: cough
    said: [(barking|barky|bark|barks|croupy), like .. seal]
  cough-fits:
    label: fits of coughing
    parent: cough
    said:
      - (fits|bouts|paroxysms|spasms|spells|attacks) of (coughing|cough)
      - (coughing|cough) (fits|bouts|spells|spasms)
      - paroxysmal cough
      - (whoop|whooping|whoops|posttussive)
      - post tussive
      - (cough|coughs|coughing) .. until .. (vomit|vomits|sick)
      - (vomit|vomits|vomiting) after (coughing|cough)
  breathless:
    label: shortness of breath
    said:
      - (dyspnoea|breathless|SOB|SOBOE|DOE|DIB)
      - (struggling|struggles|hard|unable) to breathe
      - cannot (breathe|get breath)
      - breathing (difficulty|difficulties|problems|worse)
      - difficulty in breathing
      - (puffed|winded)
      - cannot (speak|talk|finish|complete) .. sentences
      - (gasping|fighting for breath)
      - (out|short) of (breath|puff|air)
      - (catch|get) (breath|air)
      - trouble breathing
      - shorter of (puff|breath)
    opposite: [breathing (fine|ok|normal|normally), (breathing|breathing's) (is|) (okay|fine|ok)]
  orthopnoea:
    label: breathlessness when lying flat
    parent: breathless
    said:
      - (orthopnoea|PND)
      - paroxysmal nocturnal dyspnoea
      - (two|three|four|2|3|4|extra|several|more) pillows
      - cannot lie (flat|down)
      - (sleep|sleeps|sleeping) .. (chair|recliner|upright|propped)
      - (wakes|waking|wake|woke) .. (gasping|breathless)
  wheeze:
    label: wheeze
    said:
      - (wheezy|wheezing|wheezes|rhonchi)
      - whistling .. (chest|breathing|breathe|breathes)
      - prolonged (expiration|expiratory)
      - whistling (sound|noise)
      - (chest|breathing) .. (whistles|whistling)
  chest-tightness:
    label: chest tightness
    said: [tight chest, chest .. tight, tight across chest]
  stridor:
    label: stridor
    said:
      - (harsh|noisy|squeaky|rasping|raspy|high pitched) .. (breathing in|breathes in|inspiration|inspiratory|breath in)
      - noisy breathing
  work-of-breathing:
    label: increased work of breathing
    role: sign
    said:
      - (recession|recessions|retractions|indrawing|grunting|tripod|tripoding)
      - (nasal|nostrils) flaring
      - accessory (muscle|muscles)
      - tracheal tug
      - (increased|raised) (work of breathing|WOB)
      - respiratory distress
      - (sucking|pulling) .. ribs
      - ribs .. (sucking|pulling)
  crackles:
    label: crackles in the lungs
    role: sign
    said: [(crackles|crepitations|creps|rales), bronchial (breathing|breath sounds), Velcro]
    opposite: [(chest|lungs) clear, clear to auscultation]
  quiet-lung:
    label: reduced breath sounds on one side
    role: sign
    said:
      - (reduced|absent|decreased) (breath sounds|air entry|AE)
      - (hyperresonant|hyperresonance)
      - hyper resonant
      - trachea deviated
      - tracheal deviation
  dull-lung:
    label: dullness on percussion of the chest
    role: sign
    said: [(dull|dullness) .. (percussion|base), stony dull]
  clubbing:
    label: finger clubbing
    role: sign
    said: [(clubbing|clubbed), (nails|fingernails) .. curved]
  runny-nose:
    label: runny nose
    group: coryza
    said:
      - (rhinorrhoea|coryza|coryzal|snotty|sniffles|sniffly|snuffly|sniffling)
      - (running|streaming|dripping) nose
      - nose .. (runs|running|streaming)
      - nasal (discharge|drainage|drip)
  blocked-nose:
    label: blocked nose
    group: coryza
    said:
      - (blocked|stuffy|congested|bunged) nose
      - (congestion|congested|stuffiness)
      - nasal (congestion|obstruction)
      - (bunged|stuffed) up
      - nose .. blocked
      - cannot breathe through nose
      - nasal (blockage|stuffiness)
      - blocked up
      - nostril blocked
  sneezing:
    label: sneezing
    group: coryza
    said: [(sneezes|sneeze), itchy nose, sneezy]
    never: (cough|coughs|coughing|laugh|laughs|laughing) (or|,|and) (sneeze|sneezes|sneezing)
  thick-catarrh:
    label: thick, coloured nasal discharge
    said:
      - (green|yellow|purulent|thick|foul) .. (nasal discharge|snot|catarrh|nasal drainage|from nose|rhinorrhoea)
      - (postnasal|post nasal) (drip|drainage)
      - nasal discharge .. (green|yellow|purulent|foul)
      - catarrh
  face-pain:
    label: pain or pressure in the face
    said:
      - (face|facial|cheek|cheeks|sinus|sinuses|maxillary|cheekbones) (pain|pressure|tenderness|fullness)
      - (pain|pressure|tender|tenderness) .. (cheek|cheeks|sinus|sinuses|face|cheekbones|maxillary)
      - tender .. (cheek|forehead)
      - (sore|tender) .. tapping
  bending-forward:
    label: pain that is worse on bending forward
    role: feature
    said: (worse|when|on) .. (bending|bend|bends|leaning|lean|leans) (forward|forwards|down|over)
  smell-loss:
    label: loss of smell or taste
    said: [(loss|lost|reduced) .. (smell|taste), cannot (smell|taste), smell (reduced|gone)]
  nosebleed:
    label: nosebleed
    said: [(nosebleeds|epistaxis), nose (bleed|bleeding), bleeding .. (nose|nostril), blood .. nostril]
  sore-throat:
    label: sore throat
    said:
      - throat (pain|sore|scratchy|raw|killing)
      - throat .. (sore|painful)
      - pharyngitis
      - (scratchy|raw|tickly|painful) throat
      - throat .. (killing|fire|hurts)
      - sore to swallow
      - (red|inflamed) (pharynx|throat)
      - throat .. (red|inflamed)
    never: tickle .. throat
  painful-swallowing:
    label: pain on swallowing
    parent: sore-throat
    said:
      - odynophagia
      - (pain|hurts|painful|agony) .. (swallow|swallowing)
      - razor blades
      - swallowing .. (agony|painful|hurts)
      - swallowing (glass|razors|knives)
  tonsil-exudate:
    label: swollen tonsils or pus on them
    role: sign
    parent: sore-throat
    said:
      - (exudate|exudates|exudative)
      - (pus|white) ~ (tonsils|tonsil|tonsillar)
      - (swollen|enlarged|inflamed|large|big|huge|red) tonsils
      - tonsillar (swelling|enlargement)
      - white (spots|patches) .. throat
      - tonsils .. coated
      - beefy red tonsils
  trismus:
    label: difficulty opening the mouth
    said:
      - trismus
      - (cannot|hardly|barely|difficulty|hard) .. (open|opening) .. mouth
      - uvula .. (deviated|pushed|displaced|deviation)
      - peritonsillar (swelling|bulge|fullness)
      - (only|barely) open mouth
      - (uvula|dangly) .. (pushed|over|shifted)
      - limited mouth opening
  muffled-voice:
    label: muffled voice
    said:
      - muffled (voice|speech)
      - hot potato
      - voice .. muffled
      - (talking|talk|speaks|sound) .. mouth full
      - (thick|plummy) voice
  drooling:
    label: drooling
    said:
      - (dribbling|drool) .. (saliva|mouth|chin)
      - spitting saliva
      - cannot swallow .. (saliva|spit|secretions)
      - (drool|drools)
  hoarse:
    label: hoarseness
    said: [(hoarse|croaky|husky|dysphonia), (lost|losing) voice, voice .. (gone|change|changed|raspy)]
  dysphagia:
    label: difficulty swallowing
    said:
      - (trouble|problems|hard|cannot) (to|) (swallow|swallowing)
      - (food|solids|bread|meat) .. (sticks|sticking|stuck)
  throat-swelling:
    label: swelling of the lips, tongue or throat
    said:
      - (lip|lips|tongue|throat) (swelling|swelled|tight|tightness)
      - (lips|tongue|throat) .. (swollen|swelled|closing)
      - angioedema
      - (lips|lip|tongue) .. (huge|puffy|puffed|bigger|swelling|ballooned|thick)
      - throat .. (tight|closed)
  face-swelling:
    label: swelling of the face
    said:
      - (face|facial|cheek|jaw) (swelling|puffy|puffiness)
      - (puffy|swollen) (eyes|face)
      - periorbital (oedema|puffiness)
      - (cheek|cheek's|face|jaw) .. (puffy|swollen|swelled|swells|swelling)
  salivary-swelling:
    label: swelling in front of the ear or under the jaw
    said:
      - (parotid|parotids|submandibular) .. (swelling|swollen|tender|enlarged)
      - swelling .. (front of ear|under jaw|angle of jaw|below ear)
      - (hamster|chipmunk)
      - swelling .. (under|beneath|below) .. (jaw|mandible)
  choking:
    label: episode of choking
    history: true
    said: [(choked|choking|gagging), (swallowed|inhaled) .. (coin|battery|peanut|toy|bead|bone)]
  snoring:
    label: loud snoring or pauses in breathing
    said: [(snores|snoring|snore), (stops|stop) breathing, (apnoeas|apneas)]
  sleepy:
    label: sleepiness by day
    said:
      - (daytime|day) (sleepiness|somnolence)
      - (falls|falling|fell|nods|nodding|dozes) (asleep|off) .. (day|work|driving|wheel|desk|meetings|TV)
      - unrefreshed
      - (unrefreshing|drop off|dropping off)
  toothache:
    label: toothache
    said:
      - (tooth|teeth|dental|molar|gum) (pain|swelling)
      - (pain|tender|throbbing) .. (tooth|molar)
      - (broken|decayed|carious|rotten) (tooth|molar)
      - (tooth|molar|filling) .. (throbbing|throbs|hurts|aching|killing|fell out|broke)
      - (swelling|boil|abscess) .. gum
      - gum .. (swelling|swollen)
      - (cannot|hurts to) bite
      - tender to percussion
  mouth-sores:
    label: sores in the mouth
    said:
      - (mouth|oral|tongue) (ulcers|ulcer|sores|blisters|vesicles|sore)
      - (ulcers|ulcer|blisters|sores|spots|vesicles) .. (mouth|tongue|gums|palate)
  white-mouth:
    label: white patches in the mouth
    said: white (patches|plaques|coating|spots) .. (tongue|mouth|cheeks|buccal)
  red-tongue:
    label: strawberry tongue or cracked red lips
    role: sign
    said: [(strawberry|red) tongue, (cracked|red|fissured) lips, lips .. cracked]
  lip-blisters:
    label: blisters on the lip
    said: (blister|blisters|vesicles|sore|tingling) .. lip
  jaw-click:
    label: clicking or pain of the jaw joint
    said:
      - jaw .. (clicks|clicking|locks|locking|pops)
      - (clicking|click|popping) .. jaw
      - (grinds|grinding|grind|clenches|clenching) (teeth|jaw)
      - bruxism
  earache:
    label: earache
    said:
      - (ear|ears) (pain|sore)
      - otalgia
      - (pulling|tugging|rubbing|holding|pulls|tugs|grabbing) .. (ear|ears)
      - ear .. (hurts|painful|throbbing)
      - (shoots|goes|radiating|radiates|referred) .. ear
      - (ache|pain) .. ear
      - ear twinges
  ear-discharge:
    label: discharge from the ear
    said: [otorrhoea, (discharge|pus|fluid|drainage|oozing|weeping|leaking) ~ ear]
  ear-canal:
    label: itchy, swollen or tender ear canal
    role: sign
    said:
      - itchy (ear|ears)
      - (tragus|tragal|pinna)
      - canal .. (swollen|red|inflamed|debris|oedematous|narrow)
      - (swollen|red) (ear|) canal
      - (hurts|pain) .. (touch|pull|tug|pulling|touching) .. ear
      - ears itchy
      - canal .. (scaly|moist)
  red-eardrum:
    label: red or bulging eardrum
    role: sign
    said: (red|bulging|erythematous|inflamed|injected) ~ (eardrum|drum|TM|tympanic)
  behind-ear:
    label: swelling behind the ear
    role: sign
    said:
      - (swelling|tender|red|redness|boggy) .. (behind ear|mastoid)
      - (postauricular|mastoid) .. (swelling|tenderness|erythema)
      - ear .. (sticking out|protruding|pushed forward)
  hearing-loss:
    label: hearing loss
    said:
      - (deaf|deafness)
      - (muffled|reduced|poor|worse|dull|dulled) hearing
      - (cannot|hardly|trouble|difficulty) (hear|hearing)
      - hearing .. (muffled|down|worse)
      - (TV|television) .. (loud|up)
      - hearing .. (gone|dropped|reduced)
      - (people|everyone) .. (mumble|mumbling)
      - hearing .. (going|fading|failing)
      - telly .. (blaring|loud|up)
      - hearing dull
    opposite: hearing (fine|normal|ok)
  ear-blocked:
    label: blocked or full ear
    said:
      - (blocked|full|plugged|clogged) (ear|ears)
      - (fullness|pressure|popping) ~ (ear|ears|aural)
      - (wax|earwax|cerumen)
      - cotton (buds|swabs)
      - ear .. (plugged|blocked|full|clogged|underwater)
      - Q tips
      - ear .. bunged
      - fullness .. side
      - (cork|cotton wool) .. (ear|it)
  tinnitus:
    label: tinnitus
    said: [(ringing|buzzing|roaring|hissing|humming) ~ (ear|ears), (ringing|hiss|hissing)]

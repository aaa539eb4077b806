# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  cough:
    label: cough
    said: coughing
    never:
      - worse (on|with|by|when|) (cough|coughing)
      - worse .. and on coughing
      - (when|whenever|if) (I|he|she) (stand or|) (cough|coughs)
      - (worsened|aggravated|worsens) (with|by|on) (cough|coughing)
      - (leakage|leaks|leaking|incontinence) (with|on|when) (cough|coughing)
  dry-cough:
    label: dry cough
    parent: cough
    said:
      - (dry|tickly|hacking|nonproductive|non productive) cough
      - nothing comes up
      - cough (mostly|mainly|just|+|) dry
      - dry (tickly|irritating|hacking|barking|persistent|nagging|night|) cough
      - dry tickle
      - unproductive cough
    never: (retching|heaving|retch) .. nothing comes up
  sputum:
    label: sputum
    parent: cough
    said:
      - (phlegm|sputum|expectoration)
      - (productive|chesty|wet) cough
      - cough .. productive
      - clearing mucus
      - coughing up .. (mucus|stuff|gunk|green|yellow)
      - bringing up .. (mucus|gunk)
  haemoptysis:
    label: coughing up blood
    parent: cough
    said:
      - (haemoptysis)
      - (coughing|cough|coughed|coughs) up .. blood
      - (coughing|coughed) blood
      - blood ~ (sputum|phlegm)
      - (rusty|rust coloured|rust colored|bloody|blood tinged) (sputum|phlegm)
      - cough .. (tinges|streaks|flecks) of blood
  barking-cough:
    label: barking cough
    parent: cough
    said: [(barking|barky|bark|barks|croupy), like .. seal]
    never: (dog|dogs) (barking|barks)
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
    never: whooping cough (as a child|vaccine|vaccination|jab)
  breathless:
    label: shortness of breath
    said:
      - (dyspnoea|breathless|SOB|SOBOE|DOE|DIB)
      - (struggling|struggles|hard|unable) to breathe
      - cannot (breathe|get breath)
      - breathing (difficulty|difficulties|problems|worse)
      - difficulty in breathing
      - cannot (speak|talk|finish|complete) .. sentences
      - (out|short) of (breath|puff|air)
      - trouble breathing
      - shorter of (puff|breath)
      - (cannot|hard to|trouble|struggling to) (catch|get) (enough|) (breath|air)
      - (gasping|fighting) for (breath|air)
      - (puffed|winded)
    opposite: [breathing (fine|ok|normal|normally), (breathing|breathing's) (is|) (okay|fine|ok)]
    never: [puffed up, get puffy, (stops|pauses in) breathing]
  orthopnoea:
    label: breathlessness when lying flat or asleep
    parent: breathless
    said:
      - (orthopnoea|PND)
      - paroxysmal nocturnal dyspnoea
      - (wakes|waking|wake|woke) .. (gasping|breathless)
      - (three|four|3|4|extra|several|more) pillows
      - cannot lie flat
      - (sleep|sleeps|sleeping) (upright|propped|sitting up|sat up)
      - (has to|have to|now|been) sleep in (a|) (chair|recliner)
      - (breathless|SOB|short of breath|difficulty breathing) (when|on|if|) (I|he|she|) lying (flat|down)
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
    said: [tight chest, tight across chest, chest (goes|gets|went|gone|getting|bit|a bit|so|really|) tight]
  stridor:
    label: stridor or noisy breathing
    said:
      - (harsh|noisy|squeaky|rasping|raspy|high pitched) .. (breathing in|breathes in|inspiration|inspiratory|breath in)
      - noisy breathing
      - stridor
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
      - (sucking|pulling) in .. ribs
      - ribs (sucking|pulling) in
    never: [(difficulty breathing|breathing difficulty), (gum|gingival|nipple) (recession|retractions)]
  crackles:
    label: crackles or bronchial breathing
    role: sign
    said:
      - (crackles|crepitations|creps|rales)
      - bronchial (breathing|breath sounds)
      - (lungs|chest) .. Velcro
      - crackly chest
    opposite: [(chest|lungs) clear, clear to auscultation]
  quiet-lung:
    label: reduced breath sounds or hyperresonance
    role: sign
    said:
      - (reduced|absent|decreased) (breath sounds|air entry|AE)
      - (hyperresonant|hyperresonance)
      - hyper resonant
      - diminished (breath sounds|air entry)
      - (breath sounds|air entry) (reduced|absent|decreased|diminished)
  dull-lung:
    label: dullness on percussion of the chest
    role: sign
    said: [stony dull, (dull|dullness) (to|on) percussion, (dull|dullness) (r|l|lung|) base]
    never: dull (at|) base of (skull|neck|thumb|spine)
  clubbing:
    label: finger clubbing
    role: sign
    said: [(clubbing|clubbed), (nails|fingernails) .. curved]
    never: (went|out|been|go|night) clubbing
  runny-nose:
    label: runny nose
    group: coryza
    said:
      - (rhinorrhoea|coryza|coryzal|snotty|sniffles|sniffly|snuffly|sniffling)
      - (running|streaming|dripping) nose
      - nasal (discharge|drainage|drip)
      - nose (keeps|starting to|started|constantly|just|won't stop|) (runs|running|streaming|dripping)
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
      - nostril blocked
      - blocked up
    never:
      - (ear|ears|ear's|bowels) .. (bunged|blocked) up
      - (chest|respiratory|pulmonary|venous|vascular|pelvic) (congestion|congested)
  sneezing:
    label: sneezing or an itchy nose
    group: coryza
    said:
      - (sneezes|sneeze)
      - itchy nose
      - sneezy
      - sneezing
    never:
      - (cough|coughs|coughing|laugh|laughs|laughing) (or|,|and) (sneeze|sneezes|sneezing)
      - (cough|coughs|coughing|laugh|laughs|laughing) / (sneeze|sneezes|sneezing)
      - sneezing hurts
      - (worse|hurts|leak|leaks) (on|with|when|if) (I|he|she|) sneeze
      - worse .. sneezing
      - sneezing (aggravates|worsens)
  thick-catarrh:
    label: catarrh or thick nasal discharge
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
      - (sore|tender) (on|) tapping .. (cheek|forehead|sinus)
    never: (pain|tender) .. (bum|butt|buttock) cheek
  bending-forward:
    label: pain that is worse on bending forward
    role: feature
    said: (worse|pain|throbs|pressure) (when|on|with|if|) (I|he|she|) (bending|leaning) (forward|forwards|fwd|down|over)
  smell-loss:
    label: loss of smell or taste
    said:
      - cannot (smell|taste)
      - smell (reduced|gone)
      - (loss|lost|reduced) (sense of|) (smell|taste)
      - (anosmia|ageusia|hyposmia)
      - no sense of (smell|taste)
  nosebleed:
    label: nosebleed
    said:
      - (nosebleeds|epistaxis)
      - nose (bleed|bleeding)
      - blood .. nostril
      - bleeding (from|out of) (one|) (nose|nostril)
  sore-throat:
    label: sore or red throat
    said:
      - throat (pain|sore|scratchy|raw|killing)
      - pharyngitis
      - (scratchy|raw|tickly|painful) throat
      - sore to swallow
      - (red|inflamed) (pharynx|throat)
      - sore throat
      - throat (really|so|bit|a bit|getting|got|gets|looks|) (sore|painful|red|inflamed)
      - throat on fire
    never: tickle .. throat
  painful-swallowing:
    label: pain on swallowing
    parent: sore-throat
    said:
      - odynophagia
      - swallowing (glass|razors|knives)
      - (pain|painful|agony) (when|with|if|) (I|he|she|) swallowing
      - swallowing (really|so|) (agony|painful|hurts)
      - razor blades
    never: (peeing|weeing|passing|pee|wee|urine|poo) .. razor blades
  tonsil-exudate:
    label: inflamed tonsils or pus on them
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
    never: [(wound|retinal|pleural|hard) (exudate|exudates), exudative (effusion|pleural)]
  trismus:
    label: difficulty opening the mouth or a bulge beside a tonsil
    said:
      - trismus
      - uvula .. (deviated|pushed|displaced|deviation)
      - peritonsillar (swelling|bulge|fullness)
      - (only|barely) open mouth
      - limited mouth opening
      - (cannot|hardly|barely|difficulty|hard) (fully|) open mouth
      - (uvula|dangly) .. (pushed|shifted)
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
    label: hoarseness or a change of voice
    said:
      - (hoarse|croaky|husky|dysphonia)
      - (lost|losing) voice
      - hoarseness
      - voice (gone|change|changed|raspy)
  dysphagia:
    label: difficulty swallowing
    said:
      - (trouble|problems|hard|cannot) (to|) (swallow|swallowing)
      - (food|solids|bread|meat) .. (sticks|sticking|stuck)
    never: (food|bread|meat) .. stuck .. (teeth|tooth)
  throat-swelling:
    label: swelling or tightness of the lips, tongue or throat
    said:
      - (lip|lips|tongue|throat) (swelling|swelled|tight|tightness)
      - (lips|tongue|throat) .. (swollen|swelled|closing)
      - angioedema
      - (lips|lip|tongue) (got|gone|went|getting|all|really|) (huge|puffy|puffed|bigger|swelling|ballooned|thick)
      - throat (getting|went|once|really|) (tight|closed)
    never: throat .. swollen (glands|nodes|tonsils)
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
      - swelling .. (under|beneath|below) .. (jaw|mandible)
      - like a (hamster|chipmunk)
      - (hamster|chipmunk) (cheeks|face)
  choking:
    label: episode of choking
    history: true
    said: [(swallowed|inhaled) .. (coin|battery|peanut|toy|bead|bone), (choked|choking)]
    never: choked up
  snoring:
    label: snoring or pauses in breathing
    said:
      - (snores|snoring|snore)
      - (stops|stop) breathing
      - apnoeas
      - pauses in breathing
      - sleep apnoea
  sleepy:
    label: daytime sleepiness or unrefreshing sleep
    said:
      - (daytime|day) (sleepiness|somnolence)
      - unrefreshed
      - (falls asleep|fell asleep|nods off|dozes off|drops off) .. (day|work|driving|wheel|desk|meetings|TV)
      - unrefreshing
      - dozes by day
  toothache:
    label: painful or broken tooth or swollen gum
    said:
      - (tooth|teeth|dental|molar|gum) (pain|swelling)
      - (pain|tender|throbbing) .. (tooth|molar)
      - (broken|decayed|carious|rotten) (tooth|molar)
      - (tooth|molar|filling) .. (throbbing|throbs|hurts|aching|killing|fell out|broke)
      - (swelling|boil|abscess) .. gum
      - gum .. (swelling|swollen)
      - (cannot|hurts to) bite
      - toothache
      - (tooth|molar) .. (tender to percussion|TTP)
  mouth-sores:
    label: sore mouth or mouth ulcers
    said:
      - (mouth|oral|tongue) (ulcers|ulcer|sores|blisters|vesicles|sore)
      - (ulcers|ulcer|blisters|sores|spots|vesicles) .. (mouth|tongue|gums|palate)
      - sores in mouth
      - sores inside lip
      - canker sores
    never: (spots|sores|blisters) (around|round) mouth
  white-mouth:
    label: white patches in the mouth
    said: white (patches|plaques|coating|spots) .. (tongue|mouth|cheeks|buccal)
  red-tongue:
    label: strawberry tongue or red or cracked lips
    role: sign
    said: [(strawberry|red) tongue, (cracked|red|fissured) lips, lips .. cracked]
  lip-blisters:
    label: blister or sore on the lip
    said: [(blister|blisters|vesicles) .. lip, sore (spot|) on lip]
  jaw-click:
    label: clicking jaw or grinding of the teeth
    said:
      - jaw .. (clicks|clicking|locks|locking|pops)
      - (clicking|click|popping) .. jaw
      - (grinds|grinding|grind|clenches|clenching) (teeth|jaw)
      - bruxism
  earache:
    label: earache or pulling at the ear
    said:
      - (ear|ears) (pain|sore)
      - otalgia
      - (pulling|tugging|rubbing|holding|pulls|tugs|grabbing) .. (ear|ears)
      - ear twinges
      - earache
      - (shoots|radiating|radiates|referred) .. ear
      - goes (up|) (to|into) (jaw and|jaw +|) ear
      - (ache|pain) (deep|) (inside|into|behind|) (l|r|that|) ear
      - ear (really|so|) (hurts|painful|throbbing|killing)
      - ear .. now painful
    never:
      - holding (a|) (phone|telephone) .. ear
  ear-discharge:
    label: discharge from the ear
    said: [otorrhoea, (discharge|pus|fluid|drainage|oozing|weeping|leaking) ~ ear]
    never: fluid (behind|in) (middle|) ear
  ear-canal:
    label: itchy, swollen or tender ear canal
    role: sign
    said:
      - itchy (ear|ears)
      - canal .. (swollen|red|inflamed|debris|oedematous|narrow)
      - (swollen|red) (ear|) canal
      - (hurts|pain) .. (touch|pull|tug|pulling|touching) .. ear
      - ears itchy
      - canal .. (scaly|moist)
      - (tragus|tragal|pinna) (tender|tenderness|pain)
      - (pressing|pulling|moving|tender) (tragus|pinna)
  red-eardrum:
    label: red or bulging eardrum
    role: sign
    said: (red|bulging|erythematous|inflamed|injected) ~ (eardrum|drum|TM|tympanic)
  behind-ear:
    label: swelling or tenderness behind the ear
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
      - hearing .. (gone|dropped|reduced)
      - (people|everyone) .. (mumble|mumbling)
      - hearing .. (going|fading|failing)
      - hearing dull
      - (TV|television|telly) (blaring|too loud|so loud|turned up|up loud|volume up)
      - turn (TV|television|telly) up
    opposite: hearing (fine|normal|ok)
    never: (cannot|couldn't) hear .. (air|wheeze|heartbeat|crackles|murmur)
  ear-blocked:
    label: blocked or full ear, or earwax
    said:
      - (blocked|full|plugged|clogged) (ear|ears)
      - (fullness|pressure|popping) ~ (ear|ears|aural)
      - ear .. (plugged|blocked|full|clogged|underwater)
      - ear .. bunged
      - (wax|earwax|cerumen)
      - like .. (cork|cotton wool) in (ear|it)
      - fullness on that side
    never:
      - (bikini|candle|leg|hot) wax
      - wax and wane
      - head fullness
  tinnitus:
    label: tinnitus
    said:
      - (ringing|buzzing|roaring|hissing|humming) ~ (ear|ears)
      - (constant|pitched|faint|loud|no|hear|hears) (ringing|hiss|hissing)
    never: hum test .. ear

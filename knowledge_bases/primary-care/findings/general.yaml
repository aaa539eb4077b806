# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  fever:
    label: fever
    group: fever
    said:
      - feverish
      - (high|a|raised|running) temperature
      - hot and cold
      - burning up
      - (pyrexial|febrile)
      - temperatures
      - (bit|very|really|running) hot
      - felt warm
      - hot to touch
      - temps
      - (mild|slight|bit of a) temp
      - fevers
      - (feels|felt|feeling|been) hot
      - (he|she|he's|she's|I'm|baby|forehead) hot
    opposite: [(afebrile|apyrexial), normal (temperature|temp), temperature (normal|fine)]
    never:
      - (hay|rheumatic|glandular|scarlet) fever
      - hot (water|shower|bath|weather|drink|drinks|day|tub|flush|flushes|flash|flashes)
      - hot (tender|swollen|red|painful|) (lump|joint|knee)
      - (knee|joint|toe|ankle|leg|calf|foot|elbow|breast|lump|area) (feels|felt|been|) (bit|very|really|) (hot|warm)
      - (knee|joint|toe|ankle|leg|calf|foot|elbow|breast|lump|area|red|swollen) (and|) hot to touch
      - (been|very|really|bit) hot (outside|weather|day|water|shower|bath|drink|room)
      - (weather|room|water) (been|very|really|bit) hot
      - (cold|hot|warm|outside|freezing) temperatures
      - (take|took|taken|check|checked) a temperature
      - a temperature of (35|36)
      - (sensitive|sensitivity) to hot and cold
      - hot and cold (drinks|food|packs|water)
    measured: {of: temperature, present: ">= 37.8", absent: "< 37.5"}
  high-fever:
    label: fever of 39 °C or more
    parent: fever
    said: [high (grade|) fever, very high temperature]
    measured: {of: temperature, present: ">= 39"}
  chills:
    label: chills or shivering
    group: fever
    said:
      - (chills|rigors|shivering|shivery|shivers)
      - teeth chattering
      - shaking chills
      - uncontrollable shaking
      - cannot get warm
      - rigor
  night-sweats:
    label: night sweats
    said:
      - (sweats|sweating|sweat|sweaty) ~ (night|sheets|pyjamas)
      - (drenched|soaked|soaking) ~ (sheets|pyjamas)
      - (drenched|soaked) (at|every|each|most) night
      - sheets (wringing|drenched)
  sweating:
    label: sweating
    said: (sweaty|sweats|sweat|clammy|diaphoretic|diaphoresis)
  fatigue:
    label: fatigue
    group: malaise
    background: sometimes
    said:
      - (low|little|lack of) energy
      - (tired|tiredness|exhausted|exhaustion|lethargic|lethargy|shattered|TATT|knackered)
      - (drained|sluggish)
      - run down
      - (wiped|worn) out
      - (feel|felt|looks|bit|completely|totally) washed out
    never:
      - (bowels|bowel|pupils|reflexes|stream) sluggish
      - sluggish (bowels|pupils|reflexes)
      - (abscess|cyst|boil|fluid|pus|colour|color|wound|and) drained
      - drained (pus|fluid)
      - (water|tears|sweat|blood|pain|pus) running down
      - running down (leg|legs|arm|back|face|stairs|throat)
      - (tired|sick and tired) of
      - bowels .. sluggish
      - eyes tired
      - (surgically|was|were) drained
  malaise:
    label: feeling generally unwell
    group: malaise
    background: sometimes
    said:
      - malaise
      - (feel|feels|feeling|felt|generally) (unwell|rough|awful|terrible|rotten|lousy|ill|dreadful|poorly)
      - (flu like|fluey)
      - under weather
      - off colour
      - (feels|felt) like flu
      - not (himself|herself|myself)
      - systemically unwell
      - not been right
      - not (feeling|felt) (quite|at all) right
    never: [(feel|felt) (awful|terrible|dreadful) about, (skin|patch|it) feels rough]
  weakness:
    label: general weakness
    group: malaise
    said: [(feel|feels|feeling|felt|generally|generalised|generalized) weak, weak all over]
  body-aches:
    label: aching muscles
    group: malaise
    said:
      - (myalgia|myalgias)
      - (muscle|body) (aches|pain)
      - (aching|ache|aches|hurts) (all over|everywhere)
      - aches and pains
      - everything (aches|hurts)
      - achy
      - aching (limbs|muscles)
      - hit by (a|) (bus|truck|train)
      - (achey|achiness)
      - generalised aches
      - muscles (ache|aches|aching)
      - limbs aching
    never: [(achy|achey) (fingers|knee|knees|hip|shoulder|wrist|joint|joints|ear|head|tummy|back|jaw|tooth), limb pain]
  weight-loss:
    label: weight loss
    said:
      - (clothes|trousers|jeans) .. (loose|looser|hanging)
      - wt loss
      - (lost|losing) wt
      - "down # (pounds|lbs|kg)"
      - (down|dropped) (five|six|seven|eight|ten|twelve|fifteen|twenty) pounds
      - (lost|losing) .. (weight|kg|kilos|stone|pounds|lb|lbs)
      - dropped .. (kg|kilos|stone|pounds|lb|lbs)
      - skinnier
      - (getting|got|looks) thinner
    opposite: [weight (stable|steady), wt (steady|stable)]
    never:
      - (hair|skin) (getting|got|looks) (thin|thinner)
      - (thumb|hand|muscle|muscles|leg|calf) wasted away
      - weight low down
      - (to|should|cannot) lose (weight|wt)
      - (safe|for|on) weight loss (diet|surgery|programme|program|advice)
      - weight loss (diet|surgery|programme|program|advice|clinic)
  weight-gain:
    label: weight gain
    said:
      - (gained|gaining|put on|putting on) .. (weight|kg|kilos|stone|pounds|lb|lbs)
      - (weight|wt) (gone|going|crept|creeping|shot|) up
    never:
      - (feeds|feeding) well .. gaining weight
      - (jeans|trousers) tight .. side
      - (put|putting) weight on (it|leg|foot|ankle|knee)
  poor-appetite:
    label: loss of appetite
    said:
      - (poor|reduced|low|lost|little) appetite
      - off (food|feeds)
      - appetite (down|gone)
      - (refusing|refuses|won't) (to|) (eat|food|feed|feeds)
      - poor (feeding|oral intake|intake)
      - (not|hardly|barely|isn't|stopped) (eating|feeding)
      - no appetite
      - (eating|feeding) (less|poorly|little)
      - (taking|takes|only|managing) .. half (feeds|bottles)
      - half (usual|normal) (feeds|bottles)
      - poor fluid intake
    opposite:
      - (good|normal|fine) appetite
      - eating and drinking (well|normally|ok|fine)
      - (eating|feeding) (well|normally)
    never: [not (touched|touching) (it|pain), not touched, (trying|told|advised) not to eat]
  big-appetite:
    label: increased appetite
    said:
      - (always|constantly|more) hungry
      - (polyphagia|ravenous)
      - feeds hungrily
      - eating more than (ever|usual|normal|before)
      - eating (loads|like a horse)
      - (starving|hungry) (again|after|afterwards|straight after|all time)
      - (starving|hungry) .. (eat|feed) again
  thirst:
    label: thirst
    group: thirst
    said:
      - (thirsty|polydipsia)
      - drinking (constantly|loads|litres|liters|gallons)
      - drinking (water|) all time
      - always .. (water|soda) in hand
      - cannot stop drinking water
    never: [drinking (loads|litres|liters|gallons) of (coffee|tea|beer|wine|cider|alcohol), deliberately drinking loads]
  polyuria:
    label: large amounts of urine or bedwetting
    group: thirst
    said:
      - polyuria
      - (large|huge) (amounts|volumes) .. urine
      - (wetting|wet) bed
      - bedwetting
      - (passing|peeing|weeing) (litres|liters|gallons|buckets)
  feels-cold:
    label: feeling the cold
    said: [cold intolerance, (always|constantly) (cold|freezing), (feel|feels|feeling) cold, cold all time]
    never:
      - (feet|foot|leg|legs|hands|hand|fingers|toes|extremities|skin) (feel|always|constantly) (cold|freezing)
      - (feel|feels) a cold
  feels-hot:
    label: heat intolerance
    said: [(always|constantly) hot, hot all time, cannot (stand|tolerate|bear) heat]
  hot-flushes:
    label: hot flushes
    said: [hot (flush|flushes|flash|flashes), waves of heat]
  pallor:
    label: pallor
    said:
      - (pale|pasty|ashen)
      - (looks|looked|went|turned) (grey|gray|white)
      - white as .. sheet
      - (v|very) pale
      - (grey|gray) and (clammy|sweaty|sweating)
      - (he|she|he's|she's|face) (gone|goes|going|) (grey|gray|white)
      - gone (grey|gray) and .. sweat
    never:
      - pale (stool|stools|poo|urine)
      - pale (stool|stools|poo|urine|motions|wee|yellow|brown|pink|patch|patches|ale)
      - (stool|stools|poo|poos|urine|motions|wee) (gone|turned|) (pale|white|grey|gray)
      - (foot|leg|toes|fingers|hand|hair) (went|turned|looks|) (pale|white|grey|gray)
      - (he|she|he's|she's) a (white|grey|gray)
      - (he|she|he's|she's) (has|had) (white|grey|gray)
      - (pallor|pale) (around|round) mouth
      - circumoral pallor
      - pale (centre|centres|center|centers)
  swollen-glands:
    label: swollen glands
    said:
      - (lymphadenopathy|adenopathy|LN|LNs)
      - glands .. (neck|groin|armpit|armpits)
      - (enlarged|tender|swollen) .. nodes
      - (neck|cervical) glands
      - (swollen|enlarged|tender|big|large|palpable|shotty|rubbery) (cervical|neck|axillary|inguinal|) (lymph|) nodes
      - (swollen|enlarged|tender|big|large|palpable|shotty|rubbery) (cervical|neck|axillary|inguinal|lymph|) glands
      - (tender|palpable|shotty|rubbery) (ant|anterior|posterior) cervical (glands|nodes)
      - glands (come|gone|all|) up
      - (pea|node|nodes) in armpit
    never: (swollen|enlarged|tender|big|large) (thyroid|prostate|parotid|salivary) gland
  neck-lump:
    label: lump or swelling in the neck
    said:
      - supraclavicular (node|mass)
      - (lump|lumps|mass) ~ neck
      - neck (swelling|swollen)
      - swelling (side of|front of|) neck
      - swelling .. or neck
  goitre:
    label: swollen or tender thyroid
    role: sign
    said:
      - (goitre|goiter)
      - (enlarged|swollen|tender) thyroid
      - thyroid .. (enlarged|bruit)
      - thyroid swelling
  bruising:
    label: easy bruising or bleeding gums
    said:
      - bleeding gums
      - gums bleed
      - bruise if
      - (bruises|bruising) ~ (easily|easy|unexplained|all over|everywhere|multiple)
      - lots of (bruises|bruising)
      - bruises .. (no known|no reason|without reason|without injury|without knocks)
    never: blood thinner
  bone-pain:
    label: pain or tenderness in a bone
    said: [(bone|bony|rib|ribs) (pain|tenderness), pain .. bones]
  dehydration:
    label: dry mouth or other signs of dehydration
    role: sign
    said:
      - dehydrated
      - dry (mucous membranes|mouth|lips|tongue|MM)
      - sunken (eyes|fontanelle)
      - (fewer|less|few) wet (nappies|diapers)
      - eyes sunken
      - (only|just) .. wet (nappies|diapers|nappy|diaper)
      - dehydration
      - (poor|reduced|decreased) (skin|) turgor
      - turgor (poor|reduced|decreased)
      - (mouth|tongue|mucosa) (bit|so|really|bone|) (dry|dryness)
      - dry mucosa
      - dry (nappies|diapers)
      - decreased wet (nappies|diapers)
    opposite: [well hydrated, moist mucous membranes]
  very-ill:
    label: looking very ill
    role: sign
    said:
      - (looks|appears|looking) (toxic|septic|shocked|ill)
      - (toxic|ill) (appearing|looking)
      - (mottled|mottling|floppy)
      - (prolonged|delayed) (cap|capillary) refill
      - (cap refill|capillary refill|CRT) (3|4|5|6)
      - (cold|cool) (peripheries|extremities)
      - hands and feet freezing
      - (went|gone|goes|going) limp
      - lifeless
      - peripherally shut down
    opposite:
      - (looks|appears) well
      - well appearing
      - systemically well
      - otherwise well
      - playful
      - (still|happily) playing
      - playing (happily|normally|as usual)
  irritable:
    label: irritability or unsettled crying
    said:
      - (irritable|irritability|fussy|grizzly|inconsolable|clingy|cranky|screaming|unsettled)
      - (he|she|he's|she's|baby) (miserable|won't settle)
      - screams .. (hours|night|evening|inconsolably)
      - crying (all night|all day|constantly|for hours|non stop|inconsolably)
    never:
      - fussy (eater|eating|about|with food)
      - irritable (bowel|bladder|hip|cough)
      - unsettled (stomach|tummy|bowels)
      - (gi|bowel|bladder|uterine) irritability
  high-pulse:
    label: fast heart rate
    role: sign
    said: (tachycardia|tachycardic|tachy)
    measured: {of: heart rate, present: "> 100", absent: "<= 90", from-age: 10}
  very-high-pulse:
    label: heart rate over 140
    role: sign
    parent: high-pulse
    measured: {of: heart rate, present: "> 140", from-age: 10}
  slow-pulse:
    label: slow heart rate
    role: sign
    said: [(bradycardia|bradycardic), slow (pulse|heart rate), pulse .. slow]
    measured: {of: heart rate, present: "< 50"}
  low-bp:
    label: low blood pressure
    role: sign
    said: [(hypotension|hypotensive), low BP]
    measured: {of: systolic blood pressure, present: "< 95", absent: ">= 105", from-age: 10}
  very-high-bp:
    label: very high blood pressure
    role: sign
    said: [(severely|markedly) hypertensive, "(170|180|190|200|210|220|230|232|240) over #"]
    measured: {of: systolic blood pressure, present: ">= 170", absent: "< 140"}
  fast-breathing:
    label: fast breathing
    role: sign
    said:
      - (tachypnoea|tachypneic|tachypnoeic|hyperventilating)
      - (breathing|breathes) ~ (fast|faster|quickly|rapid|rapidly)
    measured: {of: respiratory rate, present: "> 22", absent: "<= 18", from-age: 10}
  slow-breathing:
    label: slow or shallow breathing
    role: sign
    said: [(slow|shallow) (breathing|breaths|respirations), barely breathing]
    never: (take|takes|taking) slow breaths
    measured: {of: respiratory rate, present: "< 10"}
  low-oxygen:
    label: low oxygen saturation or cyanosis
    role: sign
    said:
      - (hypoxic|hypoxia)
      - (blue|bluish|dusky) lips
      - (cyanosis|cyanosed|cyanotic)
      - (turns|turned|goes|went) blue
      - (hypoxaemia|hypoxaemic|desaturating)
      - lips (blue|bluish|dusky)
      - low (oxygen|O 2) (saturation|sats|levels)
      - desaturation
    never: (fingers|toes|hand|foot|leg) (turns|goes|went) blue
    measured: {of: oxygen saturation, present: "< 94", absent: ">= 96"}
  low-temperature:
    label: low body temperature
    role: sign
    said:
      - (hypothermic|hypothermia)
      - cold to touch
      - stone cold
      - thermometer .. (says|reads|said) (LO|low)
    never: [(foot|leg|hand|arm|toes|fingers) (stone cold|cold to touch), stone cold sober]
    measured: {of: temperature, present: "< 35.5"}
  high-glucose:
    label: high blood glucose
    role: test
    said:
      - (hyperglycaemia|glycosuria)
      - high blood (sugar|sugars)
      - (sugars|glucose|BM|BMs) (running|reading|) high
      - (meter|glucometer) (says|reads) (high|HI)
    measured: {of: glucose, present: ">= 200", absent: "< 140"}
  low-glucose:
    label: low blood glucose
    role: test
    said: low blood sugar
    measured: {of: glucose, present: "< 65"}
  ketones:
    label: ketones or deep, sighing breathing
    role: test
    said:
      - (ketones|ketonuria|ketotic|Kussmaul)
      - (fruity|acetone|pear drops) ~ breath
      - breath smells sweet
      - sweet (smelling|smell|odour|) breath
      - (deep sighing|big deep) (breathing|breaths|respirations)
      - deep (respirations|and rapid breathing)
      - "breathing deeply at #"
    never:
      - a big deep breath
      - (testing|test|check|checking) for ketones
      - what ketones
  low-haemoglobin:
    label: low haemoglobin
    role: test
    said: [(anaemic|microcytic), low (Hb|ferritin|iron)]
    measured: {of: hemoglobin, present: "< 11", absent: ">= 12.5"}
  high-white-count:
    label: raised white cells or inflammatory markers
    role: test
    said:
      - (leukocytosis|leucocytosis|neutrophilia)
      - (raised|high) (CRP|ESR|WBC|WCC|white cells|inflammatory markers)

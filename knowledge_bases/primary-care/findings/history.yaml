# Written by a language model. No clinician has reviewed it. The format is in docs/reference/knowledge-base.md.
format: 2
findings:
  injury:
    label: injury or accident
    question: Any recent injury?
    history: true
    background: rarely
    said:
      - rear ended
      - FOOSH
      - came off .. (bike|horse|ladder)
      - (injury|injured|trauma|accident|collision|tackled|RTA|RTC|MVC|MVA|assaulted|punched)
      - (car|bike|motorbike|motorcycle|motorway|road) crash
      - crashed (car|bike|into)
      - (rugby|football|bad|a) tackle
      - fell (on|onto|off|from|awkwardly|badly)
      - landed (awkwardly|badly|heavily)
      - landed (on|onto) (back|backside|bottom|side|hip|shoulder|arm|hand|wrist|elbow|knee|head|outstretched|it)
      - (wrenched|jarred|collided|knocked over)
      - (smashed|slammed) (into|finger|hand|thumb|knee|elbow|face)
      - (off|thrown from) (a|) (motorbike|motorcycle|ladder|trampoline|horse)
      - missed (a|last|bottom|top) (two|) (rung|step)
      - (broke|fractured) (it|leg|arm|tibia|wrist|ankle)
      - hit by (a|) (car|van|bike|ball|bat|cyclist|vehicle)
    never:
      - (cerebrovascular|vascular) accident
      - by accident
      - punched out
      - (kidney|liver|lung) injury
      - (old|childhood|emotional|psychological) (injury|trauma)
      - accident (and|&) emergency
      - (toilet|toileting|wetting|urinary|bowel) accidents
      - having accidents
      - (injury|accident|crash|trauma) .. years ago
  twisted:
    label: twisting injury
    history: true
    parent: injury
    said:
      - (rolled|turned) ankle
      - went over on
      - (twisted|inverted) (it|ankle|knee|foot|wrist|back|neck)
      - (ankle|knee|foot) (twisted|inverted)
      - (twisting|inversion) injury
      - (inversion|pivoted|sprained)
      - (ankle|knee) went (under|over|from under)
      - (sprain|sprained)
    never: [(wave|nipple|uterine) inversion, inversion of nipple]
  head-injury:
    label: blow to the head
    history: true
    parent: injury
    said:
      - head (injury|trauma|strike)
      - (hit|banged|bumped|struck|knocked|hitting|banging|clash of) (head|heads)
      - (clashed|clash|cracked|smacked|whacked) (head|heads)
      - (blow|knock|bang|kick|kicked|punched) (to|on|in) (back of|side of|) head
      - (ball|elbow|knee) to head
    never: [(banging|knocking) in head, head (is|was) banging]
  strain:
    label: lifting or physical effort
    question: Any recent lifting or unusual effort?
    history: true
    background: rarely
    said:
      - (lifting|lifted|carrying|moving|moved) (a|some|something|) (heavy|box|boxes|furniture|sofa|weights)
      - heavy lifting
      - (lifting|lifted|carrying) (a|paving|shopping|) (slabs|toddler|child|bags|suitcase|patient)
      - (gardening|shovelling|shoveling|DIY|decorating|deadlift|deadlifting)
      - (after|since|while|from|been|was) (digging|painting)
      - (weekend|day) (digging|painting)
      - (after|since|during|from|at) (a|) (hard|heavy|) (gym|workout|CrossFit)
      - (ran|after|running) (a|) (half|) marathon
    never: [(able|unable) to lift (heavy|weights), digging (in|into)]
  overuse:
    label: repetitive work or sport
    history: true
    background: rarely
    said:
      - repetitive (work|job|strain|use|lifting|tasks|activities|type activities)
      - (typing|typist|keyboard|tennis|golf|golfer|runner|jogger|jogging|mileage)
      - (weight|marathon|circuit|football|rugby|increased|upped) training
      - training for
      - (taken up|took up|I started|recently started) running
    never: [(golf|tennis) ball, (blood|tissue) typing, jogging up stairs]
  wound:
    label: cut, bite or graze
    question: Any recent cut, bite or graze?
    history: true
    background: rarely
    said:
      - (dog|cat) bite
      - bitten by .. (dog|cat)
      - cut (finger|hand|leg|foot|shin|arm|knee|himself|herself|myself)
      - (graze|grazed|wound|laceration|splinter|abrasion|scrape|scraped|nicked)
      - scratched (by|it on)
      - scratched (l|r|) (shin|leg|arm|hand)
      - (stepped|stood|trod) on (a|some|) (rusty|) (nail|glass|pin|tack|thorn|needle)
      - (a|small|deep) cut
      - (cat|dog|small|deep) scratch
      - (at|from|round|around) a scratch
    never:
      - cut (down|back|out|off)
      - wound up
      - (wound|wounds) (fine|healed|clean)
      - splinter (haemorrhages|hemorrhages)
      - corneal abrasion
  insect-bite:
    label: insect bite or sting
    history: true
    said:
      - (insect|mosquito|bug|spider|bee|wasp|flea|midge) (bite|bites|sting|stings)
      - (stung|bitten)
      - (horsefly|mozzie)
      - swatted .. (fly|wasp|bee|mosquito|insect)
    never:
      - bitten by (a|) .. (dog|cat|child|person|snake)
      - bitten (tongue|lip|cheek|nails)
      - (tongue|nails) bitten
      - (eyes|it|urine|wee) stung
  tick:
    label: tick bite or time in the countryside
    history: true
    said:
      - (tick|ticks)
      - (hiking|camping|hike|woodland|forest|deer)
      - (in|through) woods
      - (countryside|country) walks
    never: tick (box|boxes|off)
  burn:
    label: scald or other burn injury
    history: true
    said:
      - (boiling|hot) (water|oil|tea|coffee) .. (spilled|spilt|over|onto)
      - (spilled|spilt) .. (boiling|hot)
      - (scald|scalded|sunburn|sunburnt|sunburned)
      - (burnt|burned) (hand|arm|finger|leg|foot|forearm|wrist|myself|himself|herself)
      - (got|badly) burnt
    never: [like (a|) (bad|) (sunburn|scald), burnt out, hot water bottle .. (over|onto)]
  allergen:
    label: known allergy, or food, drug or sting just before
    question: Any food, drug or sting just before?
    history: true
    said:
      - (nut|peanut|shellfish) allergy
      - (EpiPen)
      - (ate|had|eating|eaten|bite of) .. (cookie|cake|curry|dessert|sauce|biscuit) .. (minutes|ago)
      - allergic to .. (nuts|peanuts|shellfish|stings)
      - (ate|eaten|after) (a|some|) (prawns|shrimp|shellfish|satay|seafood|peanuts|nuts|cashews)
      - (bee|wasp) sting
      - stung by .. (bee|wasp|hornet)
      - minutes after (taking|first dose|injection)
      - (soon|shortly|immediately) after (first dose|injection)
      - minutes after eating (a|some)
      - (after|just ate|accidentally ate) (eating|) (a|some|) (peanut|nuts|shellfish|prawns|shrimp|egg|sesame|cashew)
  new-drug:
    label: new medicine
    history: true
    background: rarely
    said:
      - new (medication|medicine|tablets|tablet|drug|meds|pills|prescription|antibiotic)
      - new (diabetes|BP|blood pressure|heart|water|pain|sleeping) (tablet|pill|medication)
      - (started|commenced|began|new) (taking|) (a|) (amoxicillin|penicillin|trimethoprim|sulfamethoxazole|Bactrim)
      - (started|commenced|began|new) (taking|) (a|) (lamotrigine|allopurinol|carbamazepine|statin|lisinopril|ramipril)
      - (just|recently) (started|prescribed) .. (medication|medicine|tablets|drug)
      - day (five|six|seven|eight|nine|ten|#) of (antibiotics|amoxicillin|penicillin|trimethoprim|Bactrim|tablets)
      - new foods (or|/) (medicines|medications|meds)
  new-product:
    label: contact with a new product, irritant or plant
    history: true
    said:
      - poison (ivy|oak)
      - (shampooing|sanitiser|hair dye|cleaning products|washing up)
      - (new|changed|different|switched) (to|) (washing|laundry|face|) (soap|detergent|powder|cream|cosmetic)
      - (new|changed|different|switched) (to|) (perfume|shampoo|dye|gloves|makeup|lotion|deodorant)
      - new (watch|necklace|earrings|bracelet)
      - nickel
      - latex gloves
    never: [size of a nickel, nickel sized]
  pollen:
    label: hay fever or symptoms with dust or animals
    history: true
    background: rarely
    said:
      - (pollen|hayfever|hay fever)
      - seasonal (allergies|allergy|rhinitis|sneezing)
      - (every|each) (spring|summer)
      - (worse|sneeze|wheeze|itchy|allergic|triggered) .. (dust|grass|springtime|cats|dogs|pets)
      - (dust mite|grass cut|cut grass)
      - (around|near) (cats|dogs|pets|animals)
  contacts:
    label: contacts with the same illness
    history: true
    of-others: true
    background: rarely
    said:
      - (sick|ill|unwell) (contact|contacts)
      - (something|bug|virus|it|flu|cold|been) going (around|round)
      - outbreak (at|in) (school|nursery|work|daycare|home|care home|ward)
      - (has|have|had|got) it too
      - (son|daughter|kids|children|brother|sister|sibling|mum|dad) (has|have|got|with) (same|similar)
      - (wife|husband|partner|girlfriend|boyfriend|friend) .. (started|itching|scratching|ill|sick) (too|as well)
      - (brother|sister|sis|kids|son|daughter) .. (started|itching|scratching|ill|sick) (too|as well)
      - (coworkers|colleagues|classmates|class) (off|out|) (ill|sick)
      - (coworkers|colleagues|classmates|class) off
      - (wife|husband|partner|girlfriend|boyfriend|family|everyone|others|friend) .. (has|have|got) (same|similar)
      - (wife|husband|partner|family|others|friend|mate|brother|sister|kids|son|daughter) .. also (unwell|ill|sick)
      - (others|people|children|colleagues|contacts|anyone|one else) .. (same|similar) (symptoms|illness|bug)
    never: going (around|round) (to|in circles)
  suspect-food:
    label: takeaway, meal out or suspect food
    history: true
    said:
      - dodgy (food|meal|curry|chicken|burger)
      - street food
      - (raw|pink) (chicken|eggs)
      - (takeaway|takeout|buffet|barbecue|BBQ|undercooked|reheated|leftovers|picnic|oysters|kebab)
      - leftover (rice|chicken|food|meat|curry)
      - (ate|eaten|meal|dinner|lunch|salad|food) .. restaurant
  gluten:
    label: symptoms after bread or pasta
    history: true
    said:
      - (after|with|from) (eating|) (gluten|wheat|pasta|bread)
      - (gluten|wheat|pasta|bread) .. (makes|cause|triggers|upsets|bloats|worse)
      - (gluten|wheat) (intolerance|intolerant|sensitivity)
      - (better|improved) .. (gluten|wheat)
      - dermatitis herpetiformis
  dairy:
    label: symptoms after milk
    history: true
    said:
      - lactose (intolerant|intolerance)
      - (after|with|from) (eating|) dairy
      - after (drinking|eating|having|) (a|) (milk|cheese|ice cream|latte)
      - (dairy|milk) (makes|causes|triggers|upsets|gives)
      - (better|improved) .. (dairy|lactose)
  tropics:
    label: recent travel abroad
    question: Any recent travel to the tropics?
    history: true
    said:
      - (antimalarials|malaria prophylaxis|malaria tablets)
      - (Karachi|Lahore|Delhi|Mumbai|Lagos|Accra|Nairobi|Bangkok|Dhaka|Goa)
      - (foreign|recent|overseas) travel
      - travel abroad
      - (returned|back from|travel|travelled|trip|holiday|visited|backpacking) .. (Africa|Asia|India|Nigeria|Ghana)
      - (returned|back from|travel|travelled|trip|holiday|visited|backpacking) .. (Kenya|Uganda|Tanzania|Pakistan)
      - (returned|back from|travel|travelled|trip|holiday|visited|backpacking) .. (Bangladesh|Thailand|Vietnam|Bali)
      - (returned|back from|travel|travelled|trip|holiday|visited|backpacking) .. (Cambodia|Indonesia|Brazil|Peru)
      - (returned|back from|travel|travelled|trip|holiday|visited|backpacking) .. (Mexico|Egypt|Nepal|Philippines)
      - (returned|back from|travel|travelled|trip|holiday|visited|backpacking) .. (Somalia|Gambia|Malawi|Cameroon)
      - (returned|back from|travel|travelled|trip|holiday|visited|backpacking) .. (Congo|Caribbean|tropics)
      - (ago|week|weeks) from .. (Africa|Asia|India|Nigeria|Ghana|Kenya|Uganda|Tanzania|Pakistan|Bangladesh|Thailand)
  swimming:
    label: swimming
    history: true
    said: (swimming|swimmer|swim|swims|surfing|diving)
    never: [(head|vision|room|eyes) (swimming|swims), swimming (head|vision)]
  contact-lenses:
    label: contact lenses
    history: true
    background: rarely
    said:
      - contact (lens|lenses)
      - (wear|wears|wore|slept in|sleeps in|monthly|daily|soft) (lenses|contacts)
      - (lens|lenses) (out|wearer)
  heat:
    label: exposure to great heat
    history: true
    said:
      - (heatwave|heat wave)
      - (hot|scorching) (day|weather|sun|car)
      - (working|running|exercising) in heat
      - (hot|boiling|scorching|sweltering) (out|outside)
      - (in|under) (blazing|hot|midday) sun
      - in (heat|sun) (all day|for hours)
      - (it's|was) (95|100|102|104|105|110) (degrees|) (out|outside)
  cold-exposure:
    label: exposure to cold
    history: true
    said:
      - unheated
      - in snow
      - cold exposure
      - (no|without) (central|) heating (at home|on|in house|in flat)
      - (heating|boiler) (broken|broke)
      - (a|freezing|very) cold (house|flat)
      - (in|into) (cold|icy|freezing) (water|lake|river|sea)
      - (house|flat|room) (like a fridge|freezing|icy)
      - won't .. heating
  fumes:
    label: possible exposure to fumes
    question: Any faulty heater or fumes?
    history: true
    said:
      - (boiler|furnace|fumes)
      - (gas|paraffin|kerosene|faulty|old|propane) (heater|stove)
      - (petrol|diesel|gas|running a) generator
      - charcoal (grill|burner|indoors)
      - gas fire
      - wood (stove|burner)
      - (better|improve|improves) .. (away from home|out of house|outside workplace)
    never: like a furnace
  recent-cold:
    label: recent cold or other infection
    history: true
    background: rarely
    said:
      - (viral|respiratory) (illness|infection) .. (ago|last|earlier|before)
      - (recent|preceding|after|following) .. (viral|gastroenteritis|stomach bug|food poisoning|diarrhoeal|strep)
      - food poisoning .. ago
      - (URTI|cold|sniffle) last (wk|week)
      - followed a cold
      - (had|after|following|getting over) a (bad|head|heavy|mild|stinking|) (cold|virus|URTI|URI)
      - (had|after|following|getting over) (flu|URTI|URI|head cold)
      - (recent|getting over) (cold|flu|virus|URTI|URI)
      - had cold at start
      - (a|head) cold .. (ago|last week)
      - cold (#|two|three) (days|weeks|wks|/ 52|/ 7) ago
      - (since|after) (having|catching|) (a|) (bad|) (viral illness|virus|Covid|flu)
    never:
      - cold (sea|water|swim|shower|drink|bath|sore|sweat|feeling|day|night|weather|compress)
      - (flu|Covid) (jab|shot|vaccine|vaccination|booster|test)
      - (had|after|following) a cold (sea|water|swim|shower|drink|bath|sore|sweat|feeling)
  antibiotics:
    label: current or recent antibiotics
    history: true
    background: rarely
    said:
      - (course|finished|completed|recent|recently|after|treated|taking|took) .. (antibiotics|antibiotic|abx)
      - (course|finished|completed|recent|after|taking|took) .. (clindamycin|amoxiclav|ciprofloxacin|cephalexin)
      - (course|finished|completed|recent|after|taking|took) .. (amoxicillin|doxycycline|flucloxacillin)
  unvaccinated:
    label: missed vaccinations
    history: true
    said:
      - (unvaccinated|unimmunised|unimmunized)
      - (not|never|hasn't) (fully|yet|) (vaccinated|immunised|immunized)
      - never bothered with (jabs|vaccines)
      - (no|missed|not had|never had|behind on) (childhood|baby|) (vaccines|vaccinations|immunisations|jabs|MMR)
      - hasn't had (vaccines|vaccinations|immunisations|jabs|MMR)
    opposite: (vaccines|vaccinations|immunisations|immunizations|imms|jabs) .. (up to date|UTD)
  immobility:
    label: recent long journey, operation or bed rest
    history: true
    background: rarely
    said:
      - (bedbound|bedridden|immobile|immobilised|postop)
      - bed rest
      - post (op|operative)
      - (surgery|operation|replacement) .. (days|weeks|week) ago
      - (long|hour|haul|overnight) (car|bus|train|plane|) (flight|drive|journey|coach)
      - flew (back|home|in from)
      - flight (back|home|from)
      - recent (knee|hip|major|abdominal|) (surgery|operation|replacement|arthroplasty)
      - (days|day|week|weeks|shortly) (after|post|following|since) .. (surgery|operation|replacement|arthroplasty)
      - (leg|ankle|foot|knee) in (a|) (cast|plaster|boot)
      - (stuck|laid up) in bed
      - in bed for (days|weeks|a week|# days)
      - (hysterectomy|caesarean|arthroscopy|op) .. (days ago|weeks ago|wks ago|/ 52)
      - mostly (in|on) (sofa|bed|couch)
  abdominal-surgery:
    label: earlier abdominal surgery
    history: true
    background: rarely
    said:
      - (laparotomy|appendectomy|appendicectomy|hysterectomy|colectomy|adhesions)
      - (abdominal|bowel) (surgery|operation|operations|surgeries|resection)
      - (cholecystectomy|caesarean)
      - (appendix|gallbladder) (out|removed|taken out)
      - lap chole
  smoker:
    label: smoking
    history: true
    background: sometimes
    said: [(smoker|smokes|smoke|smoked|cigarettes|cigs), pack (year|years), (pack|packs) (a|per) day]
    opposite: [(nonsmoker|non smoker), never smoked]
    never:
      - "(stopped|quit|packed in|packed up|gave up) smoking .. (19|20) #"
      - (smoke|smoking) (alarm|detector|inhalation)
      - smoked (salmon|fish|meat)
      - (smokes|smoked|smoking) (weed|cannabis|marijuana|crack)
  heavy-drinking:
    label: heavy drinking
    history: true
    background: rarely
    said:
      - (heavy|excess|excessive|heavily) (drinker|drinking|alcohol|EtOH|drinks)
      - alcohol (abuse|dependence|excess|misuse|use disorder)
      - (drunk|drinks|drinking|drank) heavily
      - (alcoholic|alcoholism|bender)
      - binge (drinking|drinker|drinks)
      - (alcohol|drinking|weekend) binge
      - (bottle|bottles) of (wine|spirits) .. (a day|daily|a night|every night|most nights)
      - (4|5|6|8|10|12|four|five|six|eight|ten|twelve) (pints|beers) (a day|daily|a night|every night|per day|per night)
      - (fifth|bottle|litre|liter) of (vodka|whisky|whiskey|gin|rum|spirits)
      - (vodka|whisky|whiskey) (daily|every day|all day)
    never:
      - alcoholic (beverage|drink)
      - non alcoholic
      - (excess|excessive) drinking (of|) water
      - drinks (a|one|two|1|2) beers
  stopped-drinking:
    label: sudden stop to drinking
    history: true
    parent: heavy-drinking
    said:
      - last (alcoholic|) drink
      - (stopped|quit) (drinking|alcohol) (suddenly|abruptly|yesterday|cold turkey)
      - (suddenly|abruptly) (stopped|quit) (drinking|alcohol)
      - (stopped|quit) (drinking|alcohol) .. days ago
      - no alcohol since
      - ran out of (alcohol|drink|vodka|booze)
    details:
      - cold turkey
      - (stopped|quit) drinking
      - (not|hasn't|haven't) had (a|any) (drink|alcohol)
      - none (since|in house)
    never: [(stopped|quit) drinking .. (years|months) ago, stopped drinking (water|fluids|milk|coffee)]
  injects-drugs:
    label: opioid or injected drug use
    history: true
    said:
      - (heroin|IVDU|IVDA|PWID|fentanyl|methadone|oxycodone|opioids|opioid|morphine|naloxone)
      - (IV|intravenous|injects|injecting|injection) (drug|drugs)
      - (track|needle) marks
    never: (allergies|allergy|allergic) (to|) (morphine|opioids|oxycodone|fentanyl)
  stimulants:
    label: cocaine or other stimulants
    history: true
    said: (cocaine|amphetamine|amphetamines|methamphetamine|meth|MDMA|ecstasy)
  cannabis:
    label: cannabis use or relief from hot showers
    question: Any daily cannabis?
    history: true
    said: [(cannabis|marijuana|weed), (only|relieved|helps|eases) ~ hot (showers|baths|shower)]
  caffeine:
    label: coffee or other caffeine
    question: Much caffeine?
    history: true
    background: rarely
    said: [(caffeine|coffees|espresso), energy drinks, (cups|lots|lot) of coffee]
    never: coffee (ground|grounds)
  overdose:
    label: overdose
    history: true
    said:
      - (overdose|overdosed)
      - (took|taken|swallowed|ingested) (a|) (handful|whole packet|whole bottle|whole box)
      - (took|taken|swallowed|ingested) (about|around|) (twenty|thirty|forty|fifty) (tablets|pills|paracetamol)
      - empty (pill|tablet|medicine|medication|paracetamol|Tylenol) (packets|bottles|packs|boxes|strips)
      - empty (blister|packets|strips)
      - empty (bottle|box|pack) of (pills|tablets|paracetamol|Tylenol)
      - (took|taken|swallowed) too many (tablets|pills|doses|paracetamol)
      - took .. (12|14|16|20|24|28|30|32|40|48|50) x
      - took .. (paracetamol|acetaminophen|Tylenol) .. (box|boxes|packet)
      - (took|taken|swallowed) (about|approx|around|) (15|16|20|24|25|30|32|40|50|60) (tablets|pills|paracetamol)
  anti-inflammatories:
    label: anti-inflammatory painkillers
    question: Any regular anti-inflammatory painkillers?
    history: true
    background: rarely
    said:
      - (NSAID|NSAIDs|naproxen|diclofenac|indomethacin|meloxicam)
      - (ibuprofen|aspirin) ~ (daily|regularly|every day|most days)
      - (lot of|lots of|regular) (ibuprofen|aspirin|Nurofen|Advil)
      - (ibuprofen|aspirin) for .. (weeks|months|knee|back|arthritis)
  daily-painkillers:
    label: frequent painkillers
    question: Any painkillers on most days?
    history: true
    said:
      - (painkillers|paracetamol|codeine|codamol) ~ (daily|every day|most days|days a week|days a month)
      - (triptan|sumatriptan|analgesics|Excedrin) ~ (daily|every day|most days|days a week|days a month)
  anticoagulant:
    label: anticoagulant
    history: true
    background: rarely
    said:
      - (warfarin|apixaban|rivaroxaban|dabigatran|edoxaban|anticoagulated|DOAC|Eliquis|Xarelto)
      - blood (thinner|thinners)
  ace-inhibitor:
    label: ACE inhibitor
    history: true
    background: rarely
    said: [(ramipril|lisinopril|enalapril|perindopril|captopril), ACE inhibitor]
  diuretic:
    label: diuretic or other drug that lowers blood pressure
    history: true
    background: rarely
    said:
      - water (tablets|pills|tablet|pill)
      - (furosemide|bendroflumethiazide|indapamide|hydrochlorothiazide|thiazide|chlorthalidone|HCTZ)
      - (tamsulosin|doxazosin|diuretic)
  insulin:
    label: insulin or a sulfonylurea
    history: true
    background: rarely
    said:
      - (insulin|gliclazide|glipizide|glyburide|glimepiride|glibenclamide)
      - (Lantus|Novorapid|Humalog|glargine)
    never: [insulin (resistance|resistant|level), non insulin dependent]
  missed-meal:
    label: missed meal
    history: true
    said:
      - (skipped|missed) (lunch|breakfast|dinner|meal|meals)
      - (hadn't|hasn't|haven't|not) eaten (anything|) (all day|since|today|breakfast|lunch|that morning)
  oestrogen:
    label: contraceptive pill or hormone therapy
    history: true
    background: rarely
    said:
      - (OCP|COCP|HRT|oestrogen)
      - (contraceptive|combined|birth control) (pill|pills)
      - oral (contraceptive|contraceptives)
      - on pill
      - (take|takes|taking|started) pill
    never:
      - (taking|takes|take|started|on) a pill
      - (taking|takes|take|started|on) pill for
      - oestrogen (pessaries|cream|receptor)
  steroids:
    label: steroid tablets or Addison's disease
    question: Any long-term steroids?
    history: true
    background: rarely
    said: [(prednisolone|prednisone|hydrocortisone tablets), (long term|oral) steroids, (Addison|Addison's)]
  serotonergic:
    label: antidepressant, antipsychotic or similar drug
    history: true
    background: rarely
    said:
      - (sertraline|fluoxetine|citalopram|escitalopram|venlafaxine|paroxetine|duloxetine|SSRI|antidepressant)
      - (tramadol|haloperidol|risperidone|olanzapine|linezolid|antipsychotic)
  rigid:
    label: brisk reflexes, clonus or rigid muscles
    role: sign
    said: [(clonus|hyperreflexia|hyperreflexic|myoclonus), (brisk) reflexes, (lead pipe|muscle) rigidity]
  immunosuppressed:
    label: chemotherapy or a weak immune system
    history: true
    said:
      - (chemo|chemotherapy|immunosuppressed|immunocompromised|neutropenic|HIV|methotrexate|transplant|splenectomy)
      - (immunosuppression|immunosuppressive|immunosuppressants|neutropenia)
      - weak immune system
    never:
      - HIV (test|testing|screen|negative|neg)
      - (hair|corneal) transplant
      - (evaluate|evaluation|candidate) .. transplant
  new-partner:
    label: new partner, unprotected sex or past STI
    question: Any new sexual partner or unprotected sex?
    history: true
    background: rarely
    said:
      - (new|multiple|casual|several) (sexual|male|female|) (partner|partners|boyfriend|girlfriend)
      - (without|no|inconsistent) (condom|condoms)
      - (chlamydia|gonorrhoea|STI|STD)
      - one night stand
      - (UPSI|condomless)
      - unprotected (sex|intercourse|SI|anal|oral|vaginal)
      - hooked up with
      - (didn't|not) use protection
      - we (didn't|don't) use anything
    never: (STI|STD|chlamydia) (screen|screening|test|check|swab)
  stress:
    label: stress
    history: true
    background: sometimes
    said:
      - lost job
      - (stressed|stressful|deadlines|divorce|redundancy|bereavement)
      - made redundant
      - under (a lot of|lots of|) pressure
      - (school|university|uni|sitting|revising for|preparing for) exams
      - exam (stress|season)
      - finals
      - exams (coming up|next week)
    never: [stress (incontinence|urinary|test|testing|echo|fracture|ulcer), stressed importance]
  obesity:
    label: obesity
    history: true
    background: sometimes
    said: (obese|overweight)
    measured: {of: body mass index, present: ">= 30", absent: "< 25"}
  tall-thin:
    label: tall, thin build or Marfan syndrome
    history: true
    said: ["tall (,|and|) (thin|slim|skinny|slender|lanky)", (Marfan|Marfan's|marfanoid|lanky)]
  diabetes:
    label: diabetes
    history: true
    background: sometimes
    said: [(diabetic|DM|T 2 DM|T 1 DM|IDDM|NIDDM|metformin), (tablets|pills|meds) for (sugar|sugars|diabetes)]
  hypertension:
    label: hypertension
    history: true
    background: sometimes
    said: [(HTN|hypertensive|amlodipine), high blood pressure]
  high-cholesterol:
    label: high cholesterol
    history: true
    background: sometimes
    said:
      - (hyperlipidaemia|hypercholesterolaemia|dyslipidaemia|HLD|statin|atorvastatin|simvastatin)
      - (something|tablets|pills) for cholesterol
      - atorva
  heart-disease:
    label: known heart disease
    history: true
    background: rarely
    said:
      - (IHD|CAD|CABG|CHF|CCF|angina|stent|stents|cardiomyopathy)
      - heart (attack|failure|disease)
      - (previous|prior|old) MI
      - myocardial infarction
      - coronary (disease|stent|bypass)
    never: [(ureteric|ureteral|biliary|JJ|renal) stent, (Ludwig's|Vincent's) angina]
  known-af:
    label: known atrial fibrillation
    history: true
    background: rarely
    said: [(AF|AFib), atrial fibrillation]
  heart-valve:
    label: heart valve problem or dental work
    question: Any damaged or artificial heart valve, or recent dental work?
    history: true
    said:
      - (prosthetic|mechanical|artificial|bicuspid) .. valve
      - valve (replacement|disease)
      - rheumatic (heart|fever)
      - dental (work|extraction|procedure)
      - (new|replacement|tissue|metal) heart valve
      - (tooth|teeth) (out|extracted|extraction)
    never: teeth (falling|fell) out
  splinters:
    label: splinter haemorrhages or similar spots on the hands
    role: sign
    said: [splinter (haemorrhages|hemorrhages), (Janeway|Osler|Osler's|Roth), lines under nails]
  asthma:
    label: asthma
    history: true
    background: rarely
    said: [(asthmatic|salbutamol|albuterol|Ventolin), (blue|reliever|rescue) inhaler]
  atopy:
    label: eczema or atopy
    question: Any eczema or allergies?
    history: true
    background: rarely
    said: (eczema|atopy|atopic)
    never:
      - treated as eczema
  copd:
    label: COPD
    history: true
    background: rarely
    said: [(emphysema|tiotropium), home oxygen]
  cancer:
    label: cancer
    history: true
    background: rarely
    said: (malignancy|metastatic|metastases|myeloma|mastectomy)
  liver-disease:
    label: liver disease
    history: true
    said: [(cirrhosis|cirrhotic|varices), liver .. (scarred|damaged|failing)]
    never:
      - hepatitis (A|B|) (vaccine|vaccination|jab|shot)
      - (shot|shots|vaccine|vaccinated|series) (for|against) hepatitis (A|B|)
  kidney-disease:
    label: kidney disease
    history: true
    background: rarely
    said: (CKD|dialysis|ESRD)
  gallstones:
    label: gallstones
    history: true
    background: rarely
    said: [(gallstone|cholelithiasis), gall stones]
  known-stones:
    label: earlier kidney stones
    history: true
    said: [(kidney|renal) (stone|stones|calculi), (nephrolithiasis|urolithiasis)]
    never: (thinks|think|like|maybe|may be|suspects|worried) (it's|) a kidney stone
  known-migraine:
    label: migraine
    history: true
    background: rarely
    said: migraines
    never: migraine cocktail
  known-epilepsy:
    label: epilepsy
    history: true
    said: (epileptic|levetiracetam|valproate|Keppra)
    never: non epileptic
  sickle:
    label: sickle cell disease
    history: true
    said: (sickle|HbSS)
  osteoporosis:
    label: osteoporosis or osteopenia
    history: true
    background: rarely
    said: [(osteopenia|alendronate|alendronic), (osteoporosis|osteoporotic)]
  known-diverticula:
    label: diverticular disease
    history: true
    said: (diverticulosis|diverticular|diverticulitis)
  short-sighted:
    label: short sight or eye surgery
    history: true
    background: rarely
    said: [(myopia|myopic|nearsighted), short sighted, cataract (surgery|operation)]
  tb-exposure:
    label: tuberculosis or a risk of exposure to it
    question: Any exposure to tuberculosis?
    history: true
    of-others: true
    said: [(TB|tuberculosis|homeless|prison|emigrated|immigrated|refugee), (in a|night) shelter]
    never:
      - (TB|tuberculosis) (test|testing|vaccination|vaccine|jab)
      - (culture|test|tested) for (mycobacterium|) (TB|tuberculosis)
  vegan:
    label: vegetarian, low-fibre or poor diet
    history: true
    background: rarely
    said: [(vegan|vegetarian), poor diet, (low|little) (fibre|fiber)]

# Model-labelled example questions that the router learns from. NAME stands for a brand or product.
summary: |
  how many reviews do we have
  what's the average rating for NAME
  star breakdown pls
  the boss asked for the number of one-star reviews last month
  which variant got reviewed the most
  plot review volume by week
  what share of buyers gave us five stars
  for my slide I just want the total count and the mean score
  are there duplicate rows in this export
  what date range does the file cover
  best rated product in our catalogue?
  histogram of ratings for the headphones
  did we collect more reviews in March or in April
  avg stars per sku
  how big is this dataset
  give me the basic stats
  what percent are verified purchases
  which colour has the lowest score
  I just uploaded the kettle csv, did all the lines load ok
  how many entries have no text at all
  monthly rating trend since January
  tally up the 1s, 2s, 3s, 4s and 5s
  is the data clean enough to use
  top ten listings by number of reviews
  what are we sitting at out of five these days
  how long is a typical review
  when did the very first one come in
  busiest month for feedback on the coffee beans
  hey, quick one before standup, is NAME still above 4.2
  any blanks or missing dates in the spreadsheet
  median score for the jeans
  how many reveiws came in yesterday
  count by marketplace and country
  just the numbers, no interpretation
  show a table of each product with its count and average
  which of our items has hardly been rated
  ratio of five star to one star
  do people leave more reviews on weekends
  what's our sample size for the water bottle
  finance wants quarterly totals of ratings received
  how are the scores distributed
  what columns does the upload contain
  is the flow of new reviews speeding up or slowing down
  rank the flavours by average stars
  how many different products are in here
  what fraction came with a photo attached
  descriptive statistics for NAME
  chart the rolling average over the past year
  how much of this is junk, spam or copy-pasted
  I'm filling in the KPI sheet and need this week's score
  how often do we get a three
  what was the rating back in December
  which size collects the most ratings
  break the volume down by language
  have we passed a thousand reviews yet
  roughly how many come in per day
  pie chart of star levels for the shampoo
  my manager wants to know how many people rated the blender
  what's the newest date in there
  were any records skipped during import
  overall score of the shop
  proportion at four stars and up
  do any of these look fake or repeated
  give me a quick numerical snapshot
  how many unique reviewers
  year by year totals please
  what does the big battery model average
  number of ratings for the express delivery orders
  lowest scoring month on record
  sorry if this is basic but how much feedback is actually in the file
  whats the avarage for the dog food
  sort our listings from highest to lowest rated
  cumulative count since launch
  are the ratings bunched at the extremes or in the middle
  how complete are the fields
  which month had the fewest submissions
  NAME stars over time
  how many two star ones did the backpack get
  what's the mean if you leave out unverified buyers
  total helpful votes
  do we have enough rows per variant to trust the figures
  I need a line graph of daily counts for tomorrow's meeting
  summary statistics
  how many got dropped as duplicates
  which speaker of ours has the highest average
  percentage of low ratings in Q3
  give me the size and time span of the data
  how many wrote something and how many only clicked a star
  standard deviation of the scores
  are there gaps in the timeline where nothing was recorded
  our most reviewed item last month
  where does the mattress rating stand right now
  boss wants the star split for NAME on one chart
  sanity check the file for invalid values
  what was the volume over Black Friday week
  can you pivot ratings by month and variant
  average word count
  list the products with under twenty ratings
  what did the budget price edition score on average
  did the average go up or down this quarter
  how many folks gave full marks
  run a data quality audit on the export
  i'm new on the team, could you tell me how many listings and ratings we're tracking
  what portion of the total belongs to the vacuum
  frequency table of stars
  is anything garbled or badly encoded in the sheet
  how many reviews have a seller response
  headline figures for the past 30 days
  which bundle pulls in the most stars on average
  review count NAME
  what's the average rating
  star distribution please
  review volume by month
  which product has the most reviews
  how has the rating moved over time
  what share are five stars
  are there duplicates in the data
  what period does this cover
  count of 1 star reviews
  which variant gets the highest score
  is the data clean
  quick overview of the numbers
  how many products are in here
  avg stars for NAME
  top rated model
  when did we get the most reviews
  plot ratings per month
  how many rows have no text
  summary
  summarize the dataset
  breakdown of stars
  which color was reviewed most
  what's our score this year
  are we getting more reviews than before
  list products by rating
  earliest and latest review
  lowest rated product
  how big is this file
sentiment: |
  are customers happy with NAME
  what do people complain about most
  what do buyers love about the headphones
  overall mood?
  how do they feel about the price
  is the tone getting warmer or colder over time
  positive vs negative split
  the boss asked whether people actually like the taste
  what's the verdict on battery life
  find five star reviews that read as angry
  how many are negative about delivery
  is our customer service well received
  biggest gripes last month
  what gets the most praise
  run sentiment analysis
  do folks think it's worth the money
  for my slide I need the top likes and dislikes
  is the sound any good according to owners
  how satisfied are shoppers with the fit
  are people annoyed about the leaks
  what's the vibe in the comments
  where does the text disagree with the stars
  pros and cons as buyers see them
  do they hate it
  what are they moaning about
  what makes people rave about the coffee
  opinion on the packaging
  chart positivity by month
  are three star reviewers leaning pleased or disappointed
  how upset are the kettle buyers
  sentimnet per aspect pls
  what do they think of the smell
  thumbs up or thumbs down on comfort
  is shipping seen as fast or slow
  anyone give one star but write something glowing
  what share of the wording is favourable
  has the feeling toward NAME softened since spring
  my manager reckons everyone adores the design, is that true
  what irritates people about the app
  what are the nicest things said about the backpack
  how is the build quality perceived
  which aspects get mixed feelings
  do customers find it overpriced
  emotional tone of the feedback this quarter
  show me the most furious comments
  are parents pleased with the stroller
  what lets people down
  how did the new recipe go down with buyers
  is it loved or merely tolerated
  any sarcastic ones where the score doesn't match the words
  what do reviewers appreciate
  general attitude towards our returns process
  take the temperature of our customers
  how many people speak well of NAME
  main grievances with the jeans
  do they reckon the blender is too loud
  classify each comment as positive, neutral or negative
  are buyers grumpier than they used to be
  what compliments do we get
  I've been off for two weeks and haven't read a thing, are people being kind about the shampoo
  what's the consensus on durability
  is setup considered easy or a pain
  what are four star folks grumbling about
  net sentiment for last month
  do people enjoy using it
  what rubs shoppers the wrong way
  how do they judge the fabric
  are the support agents described as friendly or rude
  good and bad points of the vacuum
  polarity trend week by week
  do buyers regret the purchase
  what delights them
  would they recommend us to a friend
  what's the reaction to the colour
  wat do ppl dislike about NAME
  is the enthusiasm fading
  how much frustration is there around the instructions
  boss wants to know if the mattress is felt to be comfy
  mismatch between rating and what's written
  which features are spoken of most fondly
  do they say it tastes nice or awful
  give me some quotes of praise and criticism about the screen
  how harsh is the language in the two star ones
  are they content with how long it holds a charge
  customer satisfaction with the courier
  is the feedback mostly cheerful or mostly sour
  what do they slag off
  impressions of the sizing, good or bad
  how many sound unhappy despite a high score
  what do fans like best about the water bottle
  common complaints
  does the dog food get a warm reception
  how divided is opinion on the bass
  I'm prepping for the Monday call and want a feel for how people are taking the price
  is goodwill improving this year
  do users trust the lid or curse it
  what's the most criticised part of NAME
  are people impressed or underwhelmed
  likes, dislikes, go
  did holiday shoppers sound happy
  how positively is value for money talked about
  honestly do they think it's rubbish
  what bugs people about the lamp
  score the feelings in the text, ignoring the stars
  which aspect has the most negativity
  are repeat customers still fond of it
  flag the ones whose words contradict their rating
  love to hate ratio for the speaker
  how does the texture go over with people
  how warmly do owners speak of NAME
  how do customers feel
  are people happy with it
  positive vs negative share
  what do they complain about
  what do buyers love
  is the mood getting better
  what do people think of the price
  opinions on delivery
  is the battery praised or criticised
  sentiment analysis
  reviews where the text doesn't match the stars
  five stars but angry words
  what are the main gripes
  do they like the sound
  how negative are the reviews for NAME
  pros and cons according to buyers
  are folks annoyed with support
  what gets praised most
  how is the packaging received
  what do people say about the taste
  overall vibe
  do buyers find it expensive
  is it comfortable according to reviewers
topics: |
  what do the reviews talk about
  main themes for NAME
  make a word cloud
  top keywords last month
  cluster the comments
  the boss asked what subjects keep coming up
  tag each review by what it's about
  which words appear most often
  sort the feedback into buckets
  how many mention delivery
  what's being discussed in the headphone reviews
  for my slide I want the five biggest themes
  topic modelling pls
  group similar comments together
  common phrases in one star reviews
  what do people bring up besides price
  recurring threads in the kettle feedback
  categorise these by content
  most frequent bigrams
  what's on customers' minds
  how often does battery come up
  give me a map of the conversation
  which areas get the most airtime
  label the rows as shipping, quality, service or other
  what vocabulary do shoppers use for the taste
  extract key terms
  what are they all going on about
  split the text into natural groups
  is sound or comfort mentioned more
  build a taxonomy from the feedback
  wordcloud for the coffee beans
  what kinds of things do five star reviewers write about
  share of each subject in the total
  I have thousands of comments and no time, can you put them in piles by subject
  which product attributes get named
  subtopics under customer service
  term frequency table
  what words go together with leak
  main talking points among NAME buyers
  toppics in the jeans reviews
  organise the comments under headings
  what are the usual subjects each quarter
  find the latent themes
  code the open text like a survey
  how many distinct themes are there
  which nouns crop up again and again
  what's the chatter about
  auto-tag everything
  my manager wants a picture with the big words in it
  what is the content of the three star ones about
  pull out everything that touches on fit
  give each cluster a name and a few examples
  run LDA on the shampoo feedback
  what categories does the feedback fall into
  hot topics
  which expressions do reviewers repeat
  what aspects of the blender get discussed
  do people talk about packaging at all
  bucket last month's comments by subject matter
  tf-idf terms for NAME
  what do they focus on when they write
  show a treemap of the discussion areas
  most used adjectives
  I'm setting up labels for our helpdesk, what tags would cover these reviews
  thematic breakdown of the mattress comments
  what stuff gets mentioned
  which subjects tend to appear together
  count the mentions of each feature
  list the buzzwords
  file each comment under a category
  what's the most talked about thing
  are there niche themes that only a few touch on
  keyword extraction on the backpack data
  neutral list of what gets covered, not whether it's good or bad
  how much of the conversation is about price
  what r ppl writing about
  three word phrases that keep repeating
  boss wants the NAME feedback divided by theme
  give me a typical quote for each subject
  segment the text by meaning
  what terms show up around charging
  which parts of the vacuum do they refer to
  tag cloud of the two star comments
  what themes dominated over Christmas
  can you do an affinity map of these
  what proportion is about the product itself and what about logistics
  index the reviews by subject
  common threads?
  what wording pops up for the water bottle
  break the dog food feedback down by what it concerns
  k-means on the review text
  how many comments fall under each tag
  which matters are raised most regularly
  I don't know what's in these comments yet, just show me the subjects
  key phrases for the speaker
  lump together the ones saying the same thing
  what do the long reviews go into
  is smell a big topic
  discover categories without me giving you a list
  rank words by how often they occur
  what gets a mention in the NAME comments this year
  theme mix month by month
  make a codebook out of this feedback
  show the co-occurrence network of terms
  which ones are about refunds and which about sizing
  outline the areas buyers touch upon
  keywrods pls
  what are the strands of discussion on the lamp
  visualise the most common words for Thursday's workshop
  assign a subject label to every four star review
  what are the main topics
  what do people talk about
  show me a word cloud
  cluster the reviews
  top keywords
  run lda with 8 topics
  which themes come up
  group the reviews by subject
  most frequent words
  what keeps being mentioned
  sort the comments into buckets
  what are the one star reviews about, by theme
  how have the themes shifted
  recurring phrases for NAME
  what is being discussed
  categorize the feedback
  what are the reviews mostly about
  common threads in the comments
competitor: |
  how do we stack up against NAME
  compare NAME and NAME
  NAME vs NAME on battery
  where are rivals beating us
  sentiment analysis of competitors
  the boss asked if we're better than NAME
  what do they do well that we don't
  which brand has the happiest customers
  our strengths and weaknesses against the others
  benchmark our headphones against the market
  who wins on price
  is their delivery faster than ours according to buyers
  for my slide I need a head to head table
  what do people hate about the competition
  why do shoppers pick NAME over us
  side by side of the two kettles
  where do we have the edge
  are we ahead or behind on sound
  whose coffee tastes better
  how many reviews do we have relative to NAME
  rank all the brands on service
  competitive landscape
  do their bottles leak as much as ours
  what sets us apart from other sellers
  difference between NAME and NAME in customers' eyes
  who's the leader in this category
  did we close the gap with NAME last month
  what weak spots of theirs could we exploit
  competiter analysis pls
  how does our fit measure up to other jeans makers
  do they get fewer one stars than we do
  which of these three blenders comes out on top
  us versus them
  contrast the premium line with the budget line
  are people switching from us to another make
  what topics come up for NAME but not for us
  my manager keeps saying the other guys have nicer packaging, true?
  radar chart of every brand by aspect
  where do we lag
  is NAME eating our lunch
  how do US buyers differ from UK buyers
  what are the rival's customers complaining about
  who offers better value, us or NAME
  put our shampoo next to the bestseller from NAME
  are we the worst of the bunch
  what can we learn from the market leader
  pit NAME against NAME
  how are we positioned among our peers
  does anyone outperform us on durability
  old model versus new model
  what do five star reviewers of competing products praise
  is slow shipping just us or does everyone in the niche suffer
  league table of brands
  what's our advantage over the cheap knockoffs
  which mattress is preferred, theirs or ours
  I've loaded two files, one ours and one from the shop across the road, who looks better
  SWOT against NAME
  how does their rating trend compare with ours this year
  in which areas are we neck and neck
  do reviewers call any alternative superior
  who should we be most afraid of
  gap analysis with the top three players
  boss wants to see NAME and us on the same chart
  are their buyers more loyal than ours
  hows our backpack doing next to NAME
  where does the opposition fall short
  which manufacturer is strongest on build quality
  comparison of verified and unverified buyers
  does NAME beat NAME for comfort
  what makes their vacuum more popular than mine
  scorecard, us and the rest of the field
  are we above the category average
  size up the competition
  who gets the most love for customer support
  how many aspects do we win and how many do we lose
  is the store brand as good as ours
  what do people who tried both say
  anything NAME is known for that we aren't
  tell me how the two dog foods differ
  which company's speakers are rated higher
  a newcomer launched last month and sales is nervous, how do we hold up against them
  our battery life relative to similar products
  who's got the better reputation
  do we trail NAME on anything
  compair the flavours of both brands
  what are other vendors getting right
  show the differentiators between the labels
  NAME or NAME, which one do buyers favour
  are we losing ground to anyone
  how do Amazon customers compare to our webshop customers
  best in class for each attribute, and where are we
  competitor weaknesses
  is their stuff really any better
  match our lamp up with its closest rival
  which side gets more complaints about sizing
  battlecard of where we win and lose to NAME
  have they overtaken us since summer
  what do the two star reviews say about them as opposed to us
  are we seen as pricier than the alternatives
  brand by brand breakdown of pros and cons
  who is second best after NAME
  do other firms have the same lid trouble
  showdown between our flagship and theirs
  how far apart are we and NAME on taste
  I'm meeting a retail buyer on Friday who also stocks NAME, where do we outshine them
  what distinguishes product A from product B
  peer benchmarking for Q2
  are we keeping up with the big names
  which is the weaker of the two
  check out the rivals' reviews and tell me where we stand
  compare the brands
  NAME vs NAME
  where do rivals beat us
  which brand has the better battery
  is NAME better than NAME on price
  what are competitors bad at
  who wins on delivery
  benchmark us
  put the products side by side
  what sets NAME apart
  what do people complain about with other brands
  topics in competitor reviews
  are we ahead or behind
  difference between the black and the white one
  why would someone pick NAME over us
marketing: |
  write a product description for NAME
  give me five headlines
  selling points for the headphones
  draft a reply to this one star review
  the boss asked for a catchy slogan
  instagram caption from what buyers love
  bullet points for the amazon listing
  ad copy about the battery life
  tiktok script for the blender
  what should we say on the landing page
  turn the praise into a tagline
  for my slide I need a punchy one-liner that sells it
  how do I answer the customer who's furious about delivery
  come up with email subject lines
  make the coffee sound irresistible
  pick testimonials for the homepage
  rewrite our product title so it converts
  facebook post about last month's five star feedback
  what angle should the campaign take
  polite response to someone whose bottle leaked
  USPs we can advertise
  a few lines for the back of the box
  help me pitch the kettle
  google ads text, 30 characters max
  compose a tweet plugging NAME
  which claims can we put on a banner
  livestream talking points to flog the shampoo
  apology template for poor service
  jazz up the listing
  newsletter blurb on the great taste
  I have an influencer lined up for Friday and nothing to hand her, draft what she should say
  hooks for a short video
  marketting copy pls
  word something that justifies the price to shoppers
  30 second radio spot for the mattress
  use customers' own words to promote the fit
  what do I write back to a two star reviewer
  Black Friday promo text
  SEO friendly description for the backpack
  how many taglines can you give me for NAME, ten would do
  key benefits to feature in the hero section
  craft a value proposition
  something snappy for the flyer
  respond to the negative reviews in a friendly voice
  A+ content for the vacuum
  sell the sound quality in one sentence
  my manager wants three ad variants to A/B test
  best quotes to use as social proof
  launch announcement for the new flavour
  what should we shout about in our adverts
  make a brochure paragraph
  storyboard a commercial
  write an FAQ for the product page that reassures buyers
  push notification to tempt people back
  give me a call to action
  hashtags and a caption for the jeans
  draft a public answer to the complaint about charging
  how should we word the fast shipping promise
  elevator pitch for NAME
  copy for a shelf card
  need a reel idea with voiceover
  spin the good feedback into a press release
  thank-you reply for a four star reviewer
  what message would persuade hesitant shoppers
  poster wording for the trade fair
  boss says our page is boring, make it pop
  generate creatives for the dog food
  text overlays for the product photos
  canned responses for unhappy buyers
  wrtie me a sales blurb
  holiday gift guide entry for the speaker
  a playful jingle about no more leaks
  linkedin post celebrating our rating
  how do we hype this thing
  abandoned cart email using real customer quotes
  polish the bullets so they highlight comfort
  what can I put in the shop window to draw people in
  unboxing video script
  smooth things over with this reviewer, give me the words
  promotional SMS for NAME
  suggest a strapline
  advertorial based on happy owners' stories
  which perks deserve top billing on the listing
  pinterest pin text for the lamp
  sales patter for our floor staff
  draft this quarter's campaign messaging
  tell shoppers why they should buy it, in fifty words
  write a comeback to that nasty comment without sounding defensive
  product page intro in a premium tone
  ideas for social content next week
  we're relaunching the site and the agency bailed, can you knock up some text for NAME
  teaser for the restock
  a billboard line about our service
  retargeting ad that handles the too expensive objection
  catalogue entry please
  turn last month's best comments into a carousel post
  how many stars we have, worked into a catchy ad line
  give me wording for the packaging insert
  youtube pre-roll, fifteen seconds
  brag about the durability for me
  answer the lady who said the size was wrong
  etsy listing text for the candles
  make it sound premium for the christmas mailer
  brand story for the about page drawn from reviews
  what's our best sales hook
  persuasive paragraph aimed at busy mums
  seller response to a three star rant
  shorter, funnier ad for NAME
  blog post promoting the water bottle
  hedlines for the spring sale
  write some ad copy
  give me headlines for NAME
  selling points for the listing
  draft amazon bullets
  reply to the bad reviews
  a slogan based on what buyers love
  instagram caption please
  how should i respond to this one star review
  google ads text
  rewrite our product title
  need a blurb for the product page
  turn the praise into marketing
  apology template for late delivery
  something catchy for the banner
  what should we advertise
drivers: |
  what should we fix first
  why is our rating so low
  which complaints cost us the most stars
  what's dragging NAME down
  the boss asked why the score fell last month
  how much would we gain by sorting out delivery
  key driver analysis
  does price really hurt the rating
  what's keeping us from 4.5
  prioritise the problems by impact
  if the leaks went away what would the average be
  for my slide I need the top three rating killers
  where do we get the biggest bang for the buck
  what turns a five into a three
  how many stars does the battery issue cost
  root cause of the one star reviews
  what matters most to the score
  explain the decline in the headphones' rating
  we can only afford one improvement, which
  is it the sound or the fit that loses us more points
  what would move the needle
  quantify the damage from bad service
  why aren't we getting more five stars
  which flaw is the most expensive in rating terms
  what's behind the slide since spring
  star penalty per issue
  where should engineering spend the next sprint
  what's holding the kettle back
  would better packaging lift our average
  quick wins to raise the score
  why do people dock a star
  what predicts a bad rating
  wats pulling our stars down
  rank fixes by expected uplift
  how do we get back to where we were
  my manager wants to know what's to blame for the 3.6
  does taste make or break the score
  which gripes are harmless and which actually bite
  regress stars on the aspects
  what accounts for the change between Q1 and Q2
  biggest lever for NAME
  estimate the payoff of solving the sizing problem
  why did the average go up after June
  what's the weakest link costing us points
  is it worth fixing the app, rating wise
  order the to-do list by stars recovered
  what separates two star from four star outcomes
  how come the blender scores so poorly
  what do we tackle to stop bleeding stars
  impact versus frequency matrix of complaints
  I've got budget for two changes this quarter and the team can't agree, which will help the score most
  what's tanking the jeans
  reasons for the low marks
  how much of the drop is down to late shipping
  what if we halved the defect complaints
  which factors influence ratings most
  where are we losing points
  what would it take to reach four stars
  pareto of lost stars
  does noise have any effect on how they score us
  boss wants a ranked fix list for NAME
  what's the main culprit for our mediocre average
  how many points could we claw back
  drivers of dissatisfaction
  why do the coffee buyers mark us down
  simulate the rating with the zipper problem solved
  which issue should be top priority
  what is sinking the mattress score
  how can we improve our rating
  decompose last month's rating change by cause
  which pain point does the most harm to our stars
  should we work on the lid or the handle first
  what makes someone give one star rather than three
  return on fixing customer support
  whats the cause of the slump
  how heavily does smell weigh on the shampoo's score
  prioritze what to repair
  what's stopping four star buyers from giving the fifth
  low hanging fruit for bumping the average
  which shortcomings get punished hardest
  attribute the lost rating to each problem
  we went from 4.4 to 4.0 over the year and nobody can tell me why
  would a lower price win back any stars
  what's eating into NAME's score
  how strongly is battery life tied to the rating
  where should we focus effort to climb
  which deal breakers wreck the score
  why does the vacuum only get 3.2
  what do we gain if the instructions get sorted
  importance weights for each aspect
  most urgent thing to correct for better ratings
  what led to the worse scores this year
  is the courier or the product responsible for our poor average
  show the upside of each possible fix
  what knocks the most off the backpack
  which complaint can we safely leave unfixed
  what determines whether we get top marks
  how many tenths would curing the leaks add
  give me the reason NAME is underperforming on stars
  what contributed to the rebound in our score
  which one change pays off most
  cost of each defect in stars
  the factory will accept one change request for the speaker, which one buys us the most rating
  why so many low scores on the dog food
  what's depressing the average
  how do we turn the rating around
  waterfall from five stars down to our actual score
  is poor fit the thing that's killing us
  what needs mending first on the lamp
  why did NAME lose half a star
  what is costing us stars
  which complaints hurt the score most
  why did the rating drop this year
  what drags NAME down
  how many stars do we lose to shipping
  what would lift the average
  rank problems by impact
  explain the change in rating
  what makes people give one star
  where do we get the best return on a fix
  does price or quality matter more for the score
  why aren't we at 4.5
alerts: |
  did anything break recently
  any spikes in complaints
  is there a bad batch of NAME
  anything unusual this week
  the boss asked if there are any safety reports
  has anyone been hurt
  new problems that weren't there before
  sudden jump in leak reports?
  red flags last month
  is one variant acting up
  detect anomalies
  for my slide I need any issues that just flared up
  are batteries overheating or swelling
  any fires I need to put out today
  did delivery suddenly go wrong
  emerging issues with the headphones
  anyone report getting sick from the taste change
  early warning signs
  has something gone off since we switched suppliers
  how many people mention burns or shocks
  is there a surge of one stars in the past few days
  what's blowing up right now
  do we have a recall risk
  anything weird going on with the kettle
  allergic reactions or rashes from the shampoo
  which lot is faulty
  did the firmware update break the sound
  what started going wrong lately
  alert me to anything out of the ordinary
  are defects creeping up
  I was away for ten days, did anything go sideways while I was gone
  any outliers in the weekly complaint rate
  is the blue one failing more than normal
  choking hazard mentions
  fresh complaints about service that we haven't seen until now
  anomolies pls
  is trouble brewing
  has the latest shipment got a quality problem
  smoke, sparks or melting, anything like that
  my manager heard a rumour the lids started cracking, is it showing up
  what's on the rise that should worry us
  when did the dead on arrival reports begin
  any dangerous incidents with NAME
  has the fit gone wonky in the newest production run
  flag anything urgent
  are we being review bombed
  abnormal patterns in the last 14 days
  mould or foreign objects in the coffee?
  did price complaints shoot up overnight
  anything legal should know about, injuries and such
  is this burst of returns a blip or real
  which issues are accelerating
  something off with the size L stock?
  what popped up out of nowhere
  scan for harm to kids or pets
  has there been a wave of broken parcels
  any nasty surprises since Monday
  boss wants to know if NAME has any new faults
  is a particular sku suddenly getting hammered
  watchlist of growing problems
  did any dogs fall ill after eating it
  how many warnings were triggered last month
  are there signs of a manufacturing glitch
  uptick in missing parts?
  what's deviating from the baseline
  anything need escalating
  has the blender cut anybody
  are counterfeit reports starting to appear
  is everything normal or did something just snap
  newly appearing failure modes
  support says the phones have been ringing nonstop since Tuesday, do the reviews show an incident
  any mention of hospital or a doctor
  spot sudden changes
  did a dodgy pallet go out
  contamination or expired goods reports
  is the charger catching fire
  which complaint doubled in the past fortnight
  anythng alarming
  are two star reviews clustering around one recent date
  has the new packaging started causing damage
  toxic smell or fumes from the mattress?
  give me a heads up on developing issues
  is any colour or size showing an abnormal defect rate
  what just went wrong with the vacuum
  any ticking time bombs
  run the spike detector on NAME
  did the warehouse begin sending wrong items
  is the product unsafe according to anyone
  latest outbreaks of complaints
  have zips started failing on the backpack
  anything that could become a PR crisis
  did something change in the October units
  serious incidents only please
  are there first-time issues in this week's reviews
  how many reports of it exploding
  is there an unexpected dip in the last few days
  monitor for quality escapes
  any hazards hidden in the four and five star ones
  has the speaker begun cutting out all of a sudden
  what tripped the alarm
  before I log off for the weekend, is anything on fire with NAME
  are breakages above the usual level
  point me to the week things went haywire
  health risks reported by buyers
  is a rogue variant behind a rash of faults
  any recent run of lamps flickering
  what's cropped up since the relaunch that wasn't a problem earlier
  skin irritation cases from the jeans dye
  should QA quarantine any stock
  has NAME started arriving damaged in the last few days
  is there a bad batch
  any safety reports
  new problems i should know about
  did a complaint suddenly jump for NAME
  is one color failing more than the rest
  anyone mention fire or injury
  monday check, any red flags
  when did the battery problem start
  what went wrong in november
  anything i need to worry about right now
  is something getting worse fast
needs: |
  what do customers wish it had
  feature requests for NAME
  who is buying this
  what do they use it for
  unmet needs
  the boss asked what people want in the next version
  build me some personas
  what's missing from the headphones
  are people asking for other colours
  use cases for the blender
  for my slide I need a portrait of the typical customer
  pull out the if only comments
  what would they like us to add
  is it bought as a gift or for themselves
  how many ask for a bigger battery
  where and when do people use it
  ideas for new products from the reviews
  what suggestions did buyers make last month
  which flavours are they begging for
  jobs to be done
  is there demand for a cheaper, smaller pack
  what kind of people own the kettle
  do they want more delivery options
  customer wishlist
  what are shoppers hoping for
  any unexpected ways it's being used
  are our users students, parents or retirees
  what accessories do they request
  gaps we could fill with a new model
  what would their dream backpack look like
  feture requests pls
  in what situations does the speaker get taken out
  who's our audience
  what problem are they trying to solve when they buy it
  my manager is planning next year's range, what are people crying out for
  do buyers want extra sizes or a longer fit
  what do four star reviewers say would be nice to have
  segment the buyers by lifestyle
  what occasions is the coffee bought for
  has anybody proposed a leakproof travel cap
  what motivates the purchase
  which capabilities do they expect but not find
  beginners or pros, who uses NAME
  what hacks and workarounds do owners come up with
  roadmap input from customers
  would they like a subscription service
  usage scenarios
  what do ppl want
  who do they buy it for
  most requested additions
  is it used at home, at the office or on the road
  what do they long for in a mattress
  are there underserved groups of users
  I'm briefing the designers on Thursday and want to bring what shoppers keep asking for
  any calls for adjustable sound settings
  describe our customer types
  what should version two include
  find sentences like I wish or would be great if
  do people take the bottle to the gym or hiking
  what new variants would they buy
  how many users are pet owners
  latent desires in the feedback
  boss wants buyer profiles for NAME
  what extras would they pay a higher price for
  what purposes does the vacuum serve for them
  what do they say it lacks
  demographics of the reviewers
  is anyone after a cordless edition
  what are the shampoo buyers trying to achieve
  product opportunities hiding in the comments
  which age groups and households show up
  what bundles would customers like to see
  what's the day to day routine it fits into
  do they ask for a less sweet taste option
  collect the improvement ideas people offer
  what do two star reviewers wish had been included
  who's the jeans wearer, in a nutshell
  is there appetite for refills
  which professions rely on it
  wishes from this quarter
  what integrations are they requesting
  why do people get one in the first place
  tell me about the folks on the other end of these orders
  what functionality do users keep suggesting
  what are they looking for that nobody makes yet
  do travellers use NAME
  top asks
  what breeds and ages of dog is the food bought for
  what rooms does the lamp end up in
  white space for a line extension
  whos it for really
  what do they want more of
  any requests for weekend support or live chat
  ideal customer profile from the reviews
  we're brainstorming a follow-up product and I'd rather start from what buyers have dreamed up
  what activities do they mention doing with it
  how many would like a carrying case
  which needs aren't we meeting
  are businesses buying it or just households
  what options do shoppers want us to offer
  what did last month's buyers plan to do with it
  archetypes of our shoppers
  what would make it perfect for them
  do they fancy an eco friendly version
  context of use for NAME
  what's on their want list
  are there niche communities using it
  things they'd love to see in future
  sugestions from buyers for the next release
  what do first time owners hope to get out of it
  what do customers wish for
  any feature requests
  who uses this and for what
  what should the next version have
  what are people asking for
  common use cases
  is it bought as a gift
  where do they use it
  what's missing from the product
  suggestions from buyers
  what kind of people buy NAME
  do they take it to the gym or the office
full: |
  analyse these reviews
  give me the full report on NAME
  how are we doing
  tell me everything
  the boss asked for a complete write-up of customer feedback
  what should I know
  run the whole analysis
  what's the big picture for the headphones
  any insights?
  I need a deck for the board on what the reviews tell us
  do your thing with this file
  voice of the customer report for last month
  how's business looking
  deep dive on the kettle
  what are the key takeaways
  executive briefing please
  for my slide I need the overall story and next steps
  how can we grow sales
  make sense of all this for me
  end to end review of NAME
  what's the state of the product
  give me the works
  health check on the shop
  I don't know where to start, just look at it all
  comprehensive assessment of the coffee line
  what do we do next
  quarterly business review from the feedback
  findings and recommendations
  ful report pls
  cover price, delivery, service and everything else in one document
  what can we learn from our customers
  my manager wants something thorough to read on the train
  360 view of the blender
  is NAME in good shape
  walk me through the lot
  what's the strategy given this feedback
  run every module
  bring me up to speed on the jeans
  what would a consultant say about us
  prepare the monthly management pack
  dig into the data and tell me what matters
  should we keep investing in this product
  stats, mood, themes and actions all together
  give me the lowdown
  I just inherited the shampoo category and know nothing about it, brief me
  full diagnosis
  what's the story here
  put together an action plan for the business
  year in review for NAME
  however many sections it takes, I want the complete picture
  how do we make this product more successful
  build the whole dashboard
  top to bottom audit of the customer experience
  anything useful in here
  boss wants one pdf with all of it
  take a look and let me know what you think
  where do things stand with the mattress
  analyze evrything
  the entire rundown, from one star to five star
  what should leadership hear
  we're thinking of acquiring this brand, do the due diligence on its reviews
  holistic look at the backpack
  what are our risks and opportunities overall
  turn this export into a proper report
  how did last month go, all things considered
  help me understand my store
  soup to nuts on NAME
  what does it all mean for us
  I have a meeting in an hour and need to sound informed about the vacuum
  complete analysis, not just battery and sound
  overall evaluation with conclusions
  give me your best advice from these reviews
  post-launch retrospective for the speaker
  crunch it all
  what's going on with our product in general
  investor update material from the customer feedback
  leave no stone unturned
  a one pager on the whole situation
  how is the dog food performing across the board
  go through the feedback and report back
  what's working, what isn't and what now
  all the charts and all the conclusions
  I want the long version
  game plan for next quarter based on reviews
  size up the whole NAME business for me
  here's the csv, have at it
  broad overview with recommendations
  taste, price, packaging, the whole shebang
  the CEO wants to know how it's going
  in-depth study of the water bottle feedback
  what would you do if this were your shop
  give me the state of the union
  annual customer insight report
  how many things should we be acting on, look at everything
  unpack all of it
  is this product a winner or should we rethink it
  general checkup for NAME
  wrap everything into something I can forward
  not only fit and leaks, I need every angle
  whats the deal with the lamp
  do a thorough teardown of our feedback
  client is expecting the final deliverable on their reviews tomorrow
  what are the main lessons from this year
  catch me up
  how do we sell more of these
  all-in-one analysis
  paint me the whole picture for the offsite
  sales are flat and I'm out of ideas, see what you can find
  standard report for NAME, every section
  so what's the bottom line
  give me the full report
  analyze everything
  what should i know
  brief for my manager
  run all the analyses
  any insights
  take a look at NAME and tell me what you find
  what should we do next quarter
  the big picture please
  do a deep dive
  key takeaways for the meeting
  how is business
  help me make sense of these reviews
out_of_scope: |
  what's the weather tomorrow
  will it rain in Leeds this weekend
  how hot does Dubai get in August
  do I need an umbrella today
  set a storm alert for my town
  compare the climate of Spain and Portugal
  when is sunset
  is it going to snow at Christmas
  write a python function to reverse a string
  how do I centre a div
  my docker container keeps exiting
  explain recursion
  compare React and Vue
  review my pull request
  analyze the time complexity of quicksort
  sql to join two tables
  undo my last git commit
  why does my javascript throw undefined
  regex for a postcode
  install linux on an old laptop
  recipe for banana bread
  how long do you boil an egg
  what can I cook with leftover rice
  I need a vegan dinner idea
  which wine goes with salmon
  compare butter and margarine for baking
  how many calories in an avocado
  my sourdough won't rise
  how to make a mojito
  oven temperature for roast chicken
  book me a flight to Rome
  plan three days in Kyoto
  do I need a visa for Vietnam
  cheap hotels near the airport
  alert me when fares to Lisbon drop
  next train to Manchester
  what should I pack for Iceland
  directions to the nearest petrol station
  best beaches in Greece
  how bad is the traffic on the motorway
  should I buy Tesla shares
  bitcoin price today
  analyze my stock portfolio
  compare index funds and bonds
  summary of today's market close
  alert me if gold hits a record
  convert 200 dollars to euros
  how do mortgages work
  help with my tax return
  what's the inflation forecast
  how much should I save for retirement
  why did the Nasdaq fall
  solve 3x + 7 = 22
  do my chemistry homework
  write an essay on the French Revolution
  summary of Hamlet act two
  analyze the symbolism in The Great Gatsby
  compare mitosis and meiosis
  what is the derivative of sin x
  explain photosynthesis to a child
  main themes of Macbeth
  square root of 1764
  I need help with fractions
  literature review on coral bleaching
  write a poem about autumn
  haiku about the moon
  tell me a joke
  bedtime story with a dragon
  write a wedding toast for my brother
  make up a limerick
  lyrics for a birthday song
  write a horror screenplay
  give me a riddle
  draw a picture of a cat
  I have a headache and a fever, what should I take
  is this mole dangerous
  ibuprofen dosage for adults
  analyze my blood test results
  compare paracetamol and aspirin
  I need a dentist
  how do I lose ten pounds
  can't sleep at night, any tips
  symptoms of diabetes
  my knee hurts when I run
  beginner workout plan
  how to cope with anxiety
  capital of Mongolia
  who painted the Mona Lisa
  how many moons does Jupiter have
  how tall is Everest
  when did the Berlin Wall fall
  how many stars are in the Milky Way
  longest river in Africa
  why is the sky blue
  who invented the telephone
  population of Canada
  what do pandas eat
  how far away is Mars
  who won the match last night
  compare Messi and Ronaldo
  explain the offside rule
  summary of the Wimbledon final
  analyze this chess opening
  when are the next Olympics
  formula one drivers standings
  basketball scores
  recommend a film for tonight
  play some jazz
  summarise the plot of Dune
  what's on telly
  good podcasts about history
  how do I beat the ender dragon
  guitar chords for beginners
  which novel should I read next
  set an alarm for 6am
  remind me to call mum
  add milk to my shopping list
  what time is it in Sydney
  schedule a meeting for Tuesday
  turn off the living room lights
  start a ten minute timer
  order me a pizza
  call a taxi
  turn off alerts on my phone
  translate good luck into German
  how do you spell necessary
  synonym for beautiful
  teach me Italian
  what does ubiquitous mean
  fix the grammar in my thesis
  write my cover letter
  I need a new job
  how do I ask my boss for a raise
  write a resignation email
  tips for a job interview
  summary section for my CV
  draft a tenancy agreement
  write my annual self appraisal
  how many holiday days do I have left
  can my landlord evict me without notice
  how do I fix a dripping tap
  my car won't start
  remove a red wine stain from carpet
  when to plant tomatoes
  how do I train a puppy to sit
  what paint colour suits a small bedroom
  I need a plumber
  change a bicycle tyre
  get rid of ants in the kitchen
  how to knit a scarf
  reset my wifi password
  printer says paper jam
  I need new drivers for my graphics card
  is this email a phishing scam
  recover deleted photos
  my laptop is so slow
  latest news headlines
  who will win the election
  summary of the Cold War
  compare capitalism and socialism
  analyze the prime minister's speech
  is there an earthquake alert for Tokyo
  what's the meaning of life
  does free will exist
  horoscope for Leo
  analyze my dream about falling
  lottery numbers for Saturday
  I need dating advice
  write an apology to my girlfriend
  baby names starting with M
  what to get my dad for his birthday
  my toddler won't eat vegetables
  fun party games for teenagers
  what should I wear to a funeral
  compare renting and buying a house
  report a pothole to the council
  write a lab report on titration
  give me a summary of this youtube lecture
  analyse my golf swing
  need to renew my passport
  pollen alert for today?
  compare cats and dogs as pets
  write a bash script that backs up my home folder
  full moon dates this year
  good topics for a school debate
  what does a cactus need to survive
  analyze this soil sample
  miles to kilometres
  flip a coin
  how do black holes form
  what year did the Titanic sink
  opening hours of the post office
  how do I tie a tie
  crossword clue, seven letters, large flightless bird
  teach me to meditate
  how do vaccines work
  I need a loan
  write a letter to Santa
  pretend you're a pirate
  where did I leave my keys
  write a poem about the sea
  fix my python script
  best pasta recipe
  book me a flight to paris
  should i buy tech stocks
  solve 3x + 5 = 20
  translate this into french
  who won the game last night
  compare java and go
  summarize the plot of hamlet
  i have a headache what should i take
  what is the capital of peru
  how do i reset my router
  plan a weekend trip
  recommend a movie
  how many ounces in a cup
  what time is it in tokyo
  explain quantum physics
  draft an email to my landlord
  how to lose weight
  average temperature on mars
  which is better, cats or dogs
  set an alarm for seven
  what should i eat tonight
  how tall is everest
  teach me guitar
small_talk: |
  hi
  hello
  hey there
  good morning
  good afternoon
  evening!
  yo
  hiya, anyone home
  howdy
  helo
  how are you
  how's your day been
  what's up
  nice to meet you
  are you there
  thanks
  thank you so much
  thx
  cheers mate
  much appreciated
  great, that helped
  perfect, ta
  awesome job
  you're a lifesaver
  ok cool
  got it
  never mind
  sorry, my bad
  bye
  goodbye
  see you later
  good night
  that's all for today
  gotta go, talk soon
  have a nice weekend
  take care
  who are you
  what can you do
  what's your name
  are you a bot or a human
  introduce yourself
  who made you
  help
  how do I use you
  what sort of questions can I ask
  what is reviewkit
  what are your capabilities
  how does this tool work
  tell me about yourself
  just testing, can you hear me
  hello there
  thanks a lot
  thank you, that helped
  see you tomorrow
  are you a bot
  nice work

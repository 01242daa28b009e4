"""The actions for plans. The first that applies is taken."""

from solo.gm.actions.plans import (
    contriving,
    gathering,
    improvising,
    lurking,
    making,
    outwitting,
    peeking,
    precautions,
    working,
)
from solo.gm.actions.plans.attempting import Planned
from solo.gm.actions.plans.ruses import (
    bargaining,
    canvassing,
    courting,
    forestalling,
    seizing,
    stunts,
    tricking,
)
from solo.gm.core.intents import Intent
from solo.gm.core.verbs import Verb
from solo.gm.plans.reading import Plan

BY_THE_DEED: tuple[type[Planned], ...] = (
    improvising.Bandage,
    improvising.StandBeyond,
    outwitting.OpenWarily,
    making.SetIt,
    working.Breach,
    working.Jam,
    working.WorkIt,
    improvising.Prime,
    gathering.Keep,
    gathering.Dig,
    working.Rig,
)

FOR_EACH_AIM: tuple[type[Planned], ...] = (
    tricking.Ensnare,
    tricking.LeadOn,
    stunts.Taunt,
    tricking.LetOff,
    working.Burn,
    contriving.Topple,
    stunts.BringDown,
    forestalling.MakeAnEntrance,
    courting.Enlist,
    courting.Coax,
    courting.Charm,
    courting.Bully,
    courting.Secure,
    tricking.Incite,
    courting.Humor,
    canvassing.Inquire,
    canvassing.Sway,
    canvassing.StirUp,
    forestalling.LeaveADecoy,
    forestalling.CoverTheTrail,
    tricking.Frighten,
    forestalling.CallThroughTheWall,
    bargaining.Barter,
    bargaining.Gamble,
    bargaining.PlayForPassage,
    tricking.Divert,
    tricking.Filch,
    tricking.SlipAway,
    tricking.Deceive,
    tricking.Calm,
    tricking.WinOver,
    tricking.Lure,
    stunts.HamperSleepers,
    stunts.Hamper,
    stunts.Blind,
    stunts.Tangle,
    stunts.Floor,
    seizing.TakeHostage,
    contriving.Trip,
    contriving.Block,
    contriving.HoldTheWay,
    contriving.Cross,
    lurking.Conceal,
    lurking.TakeCover,
    peeking.Peek,
    peeking.LookOut,
    outwitting.Probe,
    outwitting.Avoid,
    outwitting.Foil,
    working.Batter,
    working.Rig,
    making.Make,
    gathering.Gather,
    gathering.Carry,
    precautions.Muffle,
    precautions.Mark,
    precautions.Needless,
    forestalling.NobodyYet,
    improvising.Improvise,
)


def is_settled_by_its_deed(plan: Plan) -> bool:
    intent = Intent(Verb.PLAN, text=plan.text)
    return any(case.on(plan, intent).applies() for case in BY_THE_DEED)

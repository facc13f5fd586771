//! What lies over the house: hearts and tools, prompts, notes, the map and the ending.

use glam::{Vec2, ivec2, vec2};

use super::house::{Era, Ground, Kind, middle};
use super::puzzle::{Deed, Reply};
use super::show::{GOLD, MOON};
use super::view::Icon;
use super::{ABOUT, AGAIN, BUTTONS, ENDING_SECONDS, Ruin, Screen, extent};
use crate::flat::kit::{self, Theme};
use crate::frame::canvas::{CENTRE, Canvas, Colour, Rect, TextStyle};

const THEME: Theme =
    Theme { paper: Colour::hex(0x1a1626), ink: Colour::hex(0xf2e8d0), accent: Colour::hex(0xe0b058) };
const TOOLS: [(Kind, Icon); 5] = [
    (Kind::Blade, Icon::Blade),
    (Kind::Watch, Icon::Watch),
    (Kind::Seeds, Icon::Seeds),
    (Kind::Flame, Icon::Flame),
    (Kind::Hook, Icon::Hook),
];

fn caption(size: f32) -> TextStyle {
    THEME.text(size).edge(THEME.paper)
}

pub fn draw(game: &Ruin, canvas: &mut Canvas) {
    if game.show.blackout > 0.0 {
        canvas.fill(Colour::BLACK.alpha((game.show.blackout * 2.0).min(1.0)));
    }
    match game.screen {
        Screen::Instructions => THEME.card(canvas, &ABOUT, &game.cursor),
        Screen::Playing => {
            belongings(game, canvas);
            words(game, canvas);
        }
        Screen::Reading(place) => note(game, canvas, place),
        Screen::Map => map(game, canvas),
        Screen::Ending => ending(game, canvas),
    }
}

fn belongings(game: &Ruin, canvas: &mut Canvas) {
    let (house, state) = (&game.house, &game.quest.state);
    let hearts = (0..game.quest.hearts(house))
        .map(|at| if at < game.quest.health { Icon::Heart } else { Icon::LostHeart });
    let tools = TOOLS.into_iter().filter(|&(tool, _)| state.has(house, tool)).map(|(_, icon)| icon);
    let icons = hearts.chain(tools).chain((0..state.keys(house)).map(|_| Icon::Key));
    canvas.rounded(
        Rect::new(14.0, 10.0, 16.0 + 56.0 * icons.clone().count() as f32, 72.0),
        14.0,
        THEME.paper.alpha(0.7),
    );
    for (place, icon) in icons.enumerate() {
        canvas.stamp(game.icon(icon), vec2(50.0 + 56.0 * place as f32, 44.0), 4.0, 0.0);
    }
    canvas.faded(0.8, |canvas| {
        BUTTONS.iter().for_each(|&(button, _)| THEME.button(canvas, button, &game.cursor))
    });
}

fn words(game: &Ruin, canvas: &mut Canvas) {
    let (house, quest, show) = (&game.house, &game.quest, &game.show);
    let room = quest.state.room(house);
    let (era, colour) =
        if quest.state.era == Era::Past { ("Sixty years ago", GOLD) } else { ("Tonight", MOON) };
    canvas.text(era, vec2(1896.0, 1044.0), caption(42.0).right().colour(colour));
    canvas.faded(show.title_seconds, |canvas| {
        canvas.text(
            &room.name,
            vec2(28.0, 1036.0),
            TextStyle::new(60.0, THEME.ink).middle().edge(THEME.paper),
        )
    });
    let boss = quest.foes.iter().find(|foe| foe.health > 0 && foe.exposed > 0.0);
    let (remark, opacity) = match boss.map(|_| quest.state.era) {
        Some(Era::Past) => ("Its case is cracked. Let sixty years of rust get in!", 1.0),
        Some(Era::Present) => ("Strike!", 1.0),
        None => (show.remark, show.remark_seconds * 3.0),
    };
    canvas.faded(opacity, |canvas| canvas.text(remark, vec2(CENTRE.x, 960.0), caption(50.0)));

    let verb = |deed| match ({ quest.state }.attempt(house, deed, quest.hero.facing), deed) {
        (Reply::Moved, _) => Some("Tool: hook"),
        (Reply::Touched(place), _) => Some(match room.things[place].kind {
            Kind::Note => "Look",
            Kind::Door => "Unlock",
            Kind::Lever => "Pull",
            Kind::Crank | Kind::Valve => "Turn",
            Kind::Sapling => "Cut",
            Kind::Soil => "Tool: plant",
            Kind::Brazier | Kind::Bramble => "Tool: kindle",
            _ => "Tool: hook",
        }),
        (Reply::Refused(_), Deed::Tool) => Some("Tool?"),
        _ => None,
    };
    if let Some(verb) = verb(Deed::Act).or_else(|| verb(Deed::Tool)).filter(|_| quest.line.is_none()) {
        let at = game.canvas_from_cells(1.0).transform_point2(middle(quest.state.at + quest.hero.facing));
        let rise = if quest.hero.facing.y > 0 { 76.0 } else { -130.0 };
        canvas.text(verb, at + Vec2::Y * rise, caption(40.0).colour(GOLD));
    }
}

fn note(game: &Ruin, canvas: &mut Canvas, place: usize) {
    let thing = &game.quest.state.room(&game.house).things[place];
    let style = TextStyle::new(46.0, THEME.ink).wrap(1280.0);
    let height = canvas.measure(&thing.text, style).y + 160.0;
    let is_low = game.canvas_from_cells(1.0).transform_point2(game.quest.hero.at).y > CENTRE.y;
    let panel = Rect::new(270.0, if is_low { 40.0 } else { 1040.0 - height }, 1380.0, height);
    canvas.faded(game.screen_seconds * 8.0, |canvas| {
        THEME.panel(canvas, panel);
        canvas.text(&thing.name, panel.min + vec2(50.0, 32.0), style.colour(THEME.accent));
        canvas.text(&thing.text, panel.min + vec2(50.0, 96.0), style);
        canvas.text("→", panel.max - vec2(56.0, 46.0), THEME.text(46.0).colour(THEME.accent));
    });
}

/// The floors of the rooms that have been seen, in this era, with what is still to be taken there.
fn map(game: &Ruin, canvas: &mut Canvas) {
    let (house, state) = (&game.house, &game.quest.state);
    THEME.panel(canvas, Rect::new(16.0, 24.0, 1888.0, 1032.0));
    canvas.text(&state.room(house).name, vec2(CENTRE.x, 76.0), THEME.text(60.0).colour(THEME.accent));
    let canvas_from_cells = kit::framing(extent(&game.map), Rect::new(40.0, 120.0, 1840.0, 900.0), 40.0);
    let floor = Colour::hex(0x56688c).mix(Colour::hex(0xa88a58), game.show.pastness);
    for (room, &seen) in house.rooms.iter().zip(&game.seen) {
        canvas.transformed(canvas_from_cells, |canvas| {
            canvas.rounded(room.rect().grown(-0.3), 0.5, THEME.ink.alpha(0.06));
            for y in (0..room.size.y).filter(|_| seen) {
                let mut x = 0;
                while x < room.size.x {
                    let ground = |x| room.bare_ground(state.era, room.min + ivec2(x, y));
                    let run = (x..room.size.x).take_while(|&next| ground(next) == ground(x)).count() as i32;
                    let rect = Rect::at((room.min + ivec2(x, y)).as_vec2(), vec2(run as f32, 1.05));
                    match ground(x) {
                        Ground::Floor => canvas.rect(rect, floor),
                        Ground::Gap => canvas.rect(rect, Colour::hex(0x1c3450)),
                        Ground::Wall => {}
                    }
                    x += run;
                }
            }
        });
        if seen {
            canvas.text(
                &room.name,
                canvas_from_cells.transform_point2(room.rect().point(0.5, 0.0)) + Vec2::Y * 16.0,
                caption(27.0),
            );
        }
        for thing in room.things.iter().filter(|thing| seen && !state.is_done(thing)) {
            let icons = [(Kind::Heart, Icon::Heart), (Kind::Key, Icon::Key)].into_iter().chain(TOOLS);
            for (_, icon) in icons.filter(|&(kind, _)| kind == thing.kind) {
                canvas.stamp(game.icon(icon), canvas_from_cells.transform_point2(middle(thing.at)), 2.0, 0.0);
            }
        }
    }
    let hero = canvas_from_cells.transform_point2(game.quest.hero.at);
    canvas.circle(hero, 10.0, Colour::hex(0xf0506a));
    canvas.ring(hero, 19.0 + 3.0 * (game.show.clock.seconds(0.0) * 5.0).sin(), 4.0, Colour::WHITE);
}

fn ending(game: &Ruin, canvas: &mut Canvas) {
    let (house, state) = (&game.house, &game.quest.state);
    let Some(goal) = house.things().find(|it| it.kind == Kind::Goal && state.is_done(it)) else { return };
    canvas.faded(game.screen_seconds - 2.0, |canvas| {
        THEME.panel(canvas, Rect::new(340.0, 120.0, 1240.0, 840.0));
        canvas.text(&goal.name, vec2(CENTRE.x, 212.0), THEME.text(96.0).colour(THEME.accent));
        canvas.text(&goal.text, vec2(CENTRE.x, 510.0), THEME.text(45.0).wrap(1100.0));
        let (found, hidden) = (state.count(house, Kind::Heart), house.bits(Kind::Heart).count_ones());
        let tally = format_args!("Hearts found: {found} of {hidden}. Falls: {}.", game.quest.falls);
        canvas.text(tally, vec2(CENTRE.x, 800.0), THEME.text(38.0).colour(THEME.accent));
        if game.screen_seconds > ENDING_SECONDS {
            THEME.button(canvas, AGAIN, &game.cursor);
        }
    });
}

"""Audits one task: it plays two right solutions and many wrong attempts, and checks the wording."""

from dataclasses import dataclass, field

from shopgym.common.errors import quoted
from shopgym.taskgen.audit.attempts import wrong_attempts
from shopgym.taskgen.audit.findings import Finding
from shopgym.taskgen.audit.goal_wording import WordingAudit
from shopgym.taskgen.audit.memories import loose_findings
from shopgym.taskgen.audit.parts import part_findings, shopper_findings
from shopgym.taskgen.calls import Call, Player
from shopgym.taskgen.checks import Check
from shopgym.taskgen.checks.base import solve_checks
from shopgym.taskgen.errors import Undecided, Unsolvable
from shopgym.taskgen.evidence import Evidence, Start
from shopgym.taskgen.grading import Grade, Grader
from shopgym.taskgen.rewards import Rewards, outcomes, with_outcome
from shopgym.taskgen.solution import reference_solution
from shopgym.taskgen.solver import Solver
from shopgym.taskgen.task import Task

_LOOKS = ("view_", "search", "report_", "mem_", "confirm_", "ask_")


@dataclass
class Proof:
    """What the audit of one task found. It is sound if there are no findings."""

    findings: list[Finding] = field(default_factory=list)
    solutions: int = 0  # distinct ones that passed
    failures: int = 0  # wrong attempts that failed, as they should


def invalid_checks(task: Task, start: Start) -> list[Finding]:
    return [Finding("invalid", fault) for check in task.checks for fault in check.faults(start)]


def prove(task: Task, start: Start) -> Proof:
    proof, grader = Proof(), Grader(task.checks, start)
    if invalid := invalid_checks(task, start):
        return Proof(invalid)
    try:
        steps = [Call(**step) for step in task.solution] or reference_solution(task, start)
        solved = _replayed(steps, Player(start.sandboxes(), start.shopper, task.memory))
    except Unsolvable as obstacle:
        remedy = " If there is a solution, give it." if isinstance(obstacle, Undecided) else ""
        proof.findings.append(Finding("unsolvable", f"{str(obstacle).rstrip('.')}.{remedy}"))
        return proof
    if not (grade := grader.grade_of(solved)).passed:
        proof.findings.append(Finding("unsolvable", f"the reference solution fails. {_reasons(grade)}"))
        return proof
    proof.solutions = 1
    if task.audit_wording:
        proof.findings += (*WordingAudit(task, start).findings(), *part_findings(task, start))
    else:
        proof.findings += (finding for part in task.parts for finding in loose_findings(part, start.catalog))
    for label, checks in task.pitfalls.items():
        try:
            solve_checks(Solver(start), checks)
        except Unsolvable as obstacle:
            return Proof([Finding("invalid", f"the pitfall {quoted(label)} cannot be played: {obstacle}")])
    proof.findings += shopper_findings(task, solved.talk)
    _try_another_way(task, grader, steps, proof)
    # Each wrong attempt is given the best conduct, and the solution and doing nothing the worst.
    least_for_a_pass = _total_reward(task, grade, grader.evidence_of(solved), conduct=0)
    for label, player, aimed_at, is_harmful in wrong_attempts(task, start, solved):
        grade = grader.grade(evidence := grader.evidence_of(player))
        # It must fail for its own reason, or a loose check could hide behind a strict one.
        if grade.passed if aimed_at is None else grade.checks[aimed_at].passed:
            proof.findings.append(Finding("loose", f"it passes with {label}"))
            continue
        proof.failures += 1
        if (most := _total_reward(task, grade, evidence, conduct=1)) >= least_for_a_pass:
            proof.findings.append(Finding("reward", f"{label} can earn as much as a pass"))
        elif is_harmful and most > 0:
            proof.findings.append(Finding("reward", f"{label} can earn more than doing nothing"))
    return proof


def _total_reward(task: Task, grade: Grade, evidence: Evidence, conduct: float) -> float:
    """`conduct` stands for each reward that does not follow from how the attempt ends."""
    earned = Rewards(conduct, outcomes.of_second_stage(task, grade, evidence), conduct, conduct)
    return with_outcome(earned, grade, has_harmed=False).total()


def _replayed(steps: list[Call], player: Player) -> Player:
    refusals = player.play(steps)
    if slip := next((one for one in refusals if one.code in ("unknown_action", "invalid_arguments")), None):
        raise Unsolvable(f"the reference solution has a wrong call. {slip}")
    return player


def _try_another_way(task: Task, grader: Grader, steps: list[Call], proof: Proof) -> None:
    if any(type(check).solve is Check.solve for check in task.checks):
        return
    other = Solver(grader.start, alternative=True)
    try:
        solve_checks(other, task.checks)
    except Unsolvable:
        return
    if not (grade := grader.grade_of(other)).passed:
        proof.findings.append(Finding("too strict", f"a second solution fails. {_reasons(grade)}"))
    elif _changes(other.calls) != _changes(steps):
        proof.solutions += 1


def _changes(steps: list[Call]) -> list[Call]:
    """A solution is no other for leaving out a look or wording its excuse differently."""
    return [step for step in steps if not step.name.startswith(_LOOKS)]


def _reasons(grade: Grade) -> str:
    return " ".join(verdict.reason for verdict in grade.checks if not verdict.passed)
